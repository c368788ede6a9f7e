; Installs for one user, so it needs no administrator. scripts/release defines VERSION, STAGE and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mazerace"
!define REPLAY_TYPE "Mazerace.Replay"
!define LINK_KEY "Software\Classes\mazerace"
; After the --, nothing in a link can pass for a flag.
!define LINK_COMMAND '"$INSTDIR\mazerace.exe" -- "%1"'

Name "Mazerace"
OutFile "${OUTPUT}"
BrandingText "Mazerace ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Mazerace"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Mazerace"
VIAddVersionKey "FileDescription" "Mazerace setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" ""

!include MUI2.nsh
!include WinVer.nsh
!define MUI_ICON mazerace.ico
!define MUI_UNICON mazerace.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\mazerace.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the game. Your settings, records, saves and replays stay in $APPDATA\Mazerace."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellShellOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A program that is running can be neither replaced nor removed.
!macro RequireClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${PROGRAM} is running. Close it first." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_ICONSTOP "Mazerace needs Windows 10 version 1903, or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RequireClosed mazerace.exe
    !insertmacro RequireClosed mazerace-server.exe
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Mazerace.lnk" "$INSTDIR\mazerace.exe"

    WriteRegStr HKCU "Software\Classes\.mzr" "" "${REPLAY_TYPE}"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}" "" "Mazerace replay"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\DefaultIcon" "" "$INSTDIR\mazerace.exe,0"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\shell\open\command" "" '"$INSTDIR\mazerace.exe" --replay "%1"'

    WriteRegStr HKCU "${LINK_KEY}" "" "URL:Mazerace invite"
    WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
    WriteRegStr HKCU "${LINK_KEY}\DefaultIcon" "" "$INSTDIR\mazerace.exe,0"
    WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" '${LINK_COMMAND}'
    !insertmacro TellShellOfFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Mazerace"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\mazerace.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro RequireClosed mazerace.exe
    !insertmacro RequireClosed mazerace-server.exe
    !include "${STAGE}/../remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Mazerace.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.mzr" ""
    ${If} $0 == "${REPLAY_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.mzr"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${REPLAY_TYPE}"
    ReadRegStr $0 HKCU "${LINK_KEY}\shell\open\command" ""
    ${If} $0 == '${LINK_COMMAND}'
        DeleteRegKey HKCU "${LINK_KEY}"
    ${EndIf}
    !insertmacro TellShellOfFileTypes
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
