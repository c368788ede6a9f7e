# shellcheck shell=bash disable=SC2154 # scripts/libraries sets the variables.
# The libraries in the downloads, and how scripts/libraries builds each in its unpacked source.
# All are static but those under the LGPL, which a user must be able to replace.

# Source packages of Debian 12 and 13, each after those that it needs. Protocol Buffers and ICU must match Debian 12's
# protoc and icupkg.
# shellcheck disable=SC2034
MAZERACE_PINS='
asio            1:1.30.2-1
catch2          2.13.10-1
cli11           2.1.2+ds-1
cpp-httplib     0.11.4+ds-1+deb12u1
nlohmann-json3  3.11.2-2
rapidjson       1.1.0+dfsg2-7.1
tl-expected     1.1.0-2
tomlplusplus    3.4.0+ds-0.2
zlib            1:1.2.13.dfsg-1
libzstd         1.5.4+dfsg2-5
libpng1.6       1.6.39-2+deb12u5
libjpeg-turbo   1:2.1.5-2
libstb          0.0~git20220908.8b5f1f3+ds-1
expat           2.9.0-1~deb13u1
pugixml         1.13-0.2
fmtlib          9.1.0+ds1-2
spdlog          1:1.10.0+ds-0.4
libsodium       1.0.18-1+deb12u1
sqlite3         3.40.1-2+deb12u2
sqlitecpp       3.2.1-1
protobuf        3.21.12-3+deb12u1
prometheus-cpp  1.0.1-1
libmicrohttpd   0.9.75-6
miniupnpc       2.2.8-2
libnatpmp       20230423-1.2
icu             72.1-3+deb12u1
freetype        2.12.1+dfsg-5+deb12u4
harfbuzz        6.0.0+dfsg-3
fribidi         1.0.8-2.1
raqm            0.10.2-1
fontconfig      2.14.1-4
libogg          1.3.5-3
libvorbis       1.3.7-1
flac            1.4.2+ds-2
openal-soft     1:1.24.2-1
libsfml         2.6.2+dfsg-2
libsdl2         2.32.4+dfsg-1
mbedtls         3.6.6-0.1~deb13u1
curl            8.14.1-2+deb13u7
openssl         3.5.9-1~deb13u1
postgresql-17   17.12-0+deb13u1
'

recipe_asio() { cp -r include/asio{,.hpp} "$prefix/include"; }
recipe_catch2() { with_cmake -DCATCH_INSTALL_DOCS=OFF; }
recipe_cli11() { with_cmake -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF; }
recipe_cpp_httplib() { cp httplib.h "$prefix/include" && describe cpp-httplib; }
recipe_nlohmann_json3() { with_cmake -DJSON_BuildTests=OFF; }
recipe_rapidjson() { cp -r include/rapidjson "$prefix/include" && describe RapidJSON; }
recipe_tl_expected() { with_cmake -DEXPECTED_BUILD_{PACKAGE,TESTS}=OFF; }
recipe_tomlplusplus() { cp -r include/toml++ "$prefix/include" && describe tomlplusplus; }

recipe_zlib() {
    CHOST=$host CC=$cc ./configure --static --prefix="$prefix"
    make -j "$jobs" install
}

recipe_libzstd() { with_cmake -S build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF -DZSTD_LEGACY_SUPPORT=OFF; }
recipe_libpng1_6() { with_cmake -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF; }
recipe_libjpeg_turbo() { with_cmake -DENABLE_SHARED=OFF -DWITH_SIMD=OFF; }

recipe_libstb() {
    printf '#define STB_IMAGE_IMPLEMENTATION\n#include "stb_image.h"\n' >read.c
    printf '#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include "stb_image_write.h"\n' >write.c
    archive stb '' read.c write.c
    cp stb_image{,_write}.h "$prefix/include"
    describe stb -lstb
}

recipe_expat() { with_cmake -S expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF; }
recipe_pugixml() { with_cmake; }
recipe_fmtlib() { with_cmake -DFMT_{DOC,TEST}=OFF; }
recipe_spdlog() { with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF; }
recipe_libsodium() { with_autotools --disable-shared --disable-dependency-tracking; }

# This machine's compiler joins the sources into one file, as SQLite's makers do.
recipe_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    archive sqlite3 '-DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION -DHAVE_USLEEP' sqlite3.c
    cp sqlite3.h "$prefix/include"
}

recipe_sqlitecpp() {
    with_cmake -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPCHECK,RUN_CPPLINT,USE_STACK_PROTECTION,BUILD_TESTS}=OFF \
        -DSQLITE_OMIT_LOAD_EXTENSION=ON
}

# Its own install would first build the full library and protoc.
recipe_protobuf() {
    target=libprotobuf-lite with_cmake -Dprotobuf_{BUILD_TESTS,BUILD_PROTOC_BINARIES,WITH_ZLIB}=OFF
    cp out/libprotobuf-lite.a "$prefix/lib"
    (cd src && find google '(' -name '*.h' -o -name '*.inc' ')' -exec cp --parents -t "$prefix/include" {} +)
    describe protobuf-lite -lprotobuf-lite
}

recipe_prometheus_cpp() { with_cmake -DENABLE_{PULL,PUSH,COMPRESSION,TESTING}=OFF -DUSE_THIRDPARTY_LIBRARIES=OFF; }

recipe_libmicrohttpd() {
    with_autotools --disable-{static,https,curl,doc,examples,postprocessor,dauth,httpupgrade,dependency-tracking}
}

recipe_miniupnpc() { with_cmake -DUPNPC_BUILD_{SAMPLE,SHARED,TESTS}=OFF; }

recipe_libnatpmp() {
    archive natpmp '-DNATPMP_STATICLIB -DENABLE_STRNATPMPERR' natpmp.c getgateway.c wingettimeofday.c
    cp natpmp{,_declspec}.h "$prefix/include"
}

# Only the parts and tables that names and text files need. Its own build would take 30 MB of tables along, and need
# a second build for this machine's tools.
recipe_icu() (
    local -r flags="-DU_STATIC_IMPLEMENTATION $(printf -- '-DUCONFIG_NO_%s=1 ' \
        BREAK_ITERATION COLLATION FORMATTING IDNA LEGACY_CONVERSION REGULAR_EXPRESSIONS SERVICE TRANSLITERATION)"
    cd source || exit
    printf '%s\n' cnvalias.icu confusables.cfu nfkc.nrm uemoji.icu >tables.txt
    icupkg --extract tables.txt data/in/icudt72l.dat
    icupkg --add tables.txt new icudt72l.dat
    genccode icudt72l.dat
    archive icudata '-Icommon -Dicudt72l_dat=icudt72_dat' icudt72l_dat.c
    archive icu "$flags -Icommon -Ii18n -DU_COMMON_IMPLEMENTATION -DU_I18N_IMPLEMENTATION" \
        common/*.cpp i18n/{scriptset,ucln_in,uspoof,uspoof_impl}.cpp
    cp -r {common,i18n}/unicode "$prefix/include"
    describe icu-uc '-licu -licudata' "$flags"
    describe icu-i18n '' "$flags"
)

recipe_freetype() { with_cmake -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ}=ON -DFT_REQUIRE_{PNG,ZLIB}=ON; }
recipe_harfbuzz() { with_cmake -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF; }
recipe_fribidi() { with_autotools --disable-{static,debug,deprecated,dependency-tracking}; }
recipe_raqm() { with_meson; }

# It looks for fonts where the user's system keeps them, not in the prefix.
recipe_fontconfig() {
    tags=devel with_meson -D{doc,nls,tests,tools,cache-build}=disabled --sysconfdir /etc --localstatedir /var
}

recipe_libogg() { with_cmake -DINSTALL_DOCS=OFF; }
recipe_libvorbis() { with_cmake; }

recipe_flac() {
    with_cmake -DBUILD_{CXXLIBS,DOCS,EXAMPLES,PROGRAMS}=OFF -DINSTALL_MANPAGES=OFF -DWITH_{ASM,OGG,STACK_PROTECTOR,FORTIFY_SOURCE}=OFF
}

# It loads the system's sound libraries when it runs. On PipeWire, its PulseAudio and ALSA backends both work.
recipe_openal_soft() {
    with_cmake -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,RTKIT,UPDATE_BUILD_VERSION}=OFF \
        -DALSOFT_BACKEND_{JACK,OSS,PIPEWIRE,PORTAUDIO,SNDIO}=OFF
}

# Debian's patch links Vulkan's loader, of which SFML needs only the headers. And the list of what a static SFML needs
# names OpenAL and OpenGL as only Windows' own tools would find them.
recipe_libsfml() {
    sed -i /Vulkan::Vulkan/d\;/'find_package(Vulkan'/d src/SFML/Window/CMakeLists.txt
    sed -i 's/sfml_bind_dependency(TARGET OpenAL.*/find_package(OpenAL CONFIG REQUIRED)/; s/"OpenGL32"/opengl32/' \
        cmake/SFMLConfigDependencies.cmake.in
    ln -s /usr/include/{vulkan,vk_video} include
    with_cmake -DSFML_BUILD_NETWORK=OFF -DSFML_USE_SYSTEM_DEPS=ON -DSFML_INSTALL_PKGCONFIG_FILES=OFF
}

# For pads alone. On Windows they need the hidden window of its video part.
recipe_libsdl2() {
    local -a video=()
    [[ $system == windows ]] || video=(-DSDL_VIDEO=OFF)
    with_cmake -DSDL_{SHARED,TEST,AUDIO,RENDER,OPENGL,OPENGLES,VULKAN,DBUS,IBUS,HIDAPI_LIBUSB,LIBSAMPLERATE}=OFF \
        -DSDL2_DISABLE_SDL2MAIN=ON "${video[@]}"
}

# Windows has TLS of its own. Version 3.6.6 offers RSA-PSS signatures, and then refuses them from a TLS 1.2 server.
recipe_mbedtls() {
    [[ $system != windows ]] || return 0
    sed -i 's/if (\(!mbedtls_ssl_sig_alg_is_supported\)/if (*pk_alg != MBEDTLS_PK_RSASSA_PSS \&\& \1/' \
        library/ssl_tls12_client.c
    with_cmake -DENABLE_{PROGRAMS,TESTING}=OFF
}

# Each distribution keeps its certificates elsewhere, so server/ops/webhook/HttpClient.cpp looks for them.
recipe_curl() {
    local tls=MBEDTLS
    [[ $system != windows ]] || tls=SCHANNEL
    with_cmake -DCURL_USE_$tls=ON -DCURL_CA_{BUNDLE,PATH}=none -DHTTP_ONLY=ON -DENABLE_CURL_MANUAL=OFF \
        -DBUILD_{CURL_EXE,EXAMPLES,LIBCURL_DOCS,MISC_DOCS}=OFF -DCURL_{BROTLI,ZLIB,ZSTD,USE_LIBPSL,USE_LIBSSH2}=OFF \
        -DUSE_{LIBIDN2,NGHTTP2}=OFF -DCURL_DISABLE_{ALTSVC,AWS,COOKIES,DOH,HSTS,MIME,NETRC,NTLM,WEBSOCKETS}=ON
}

# For libpq, which knows no other TLS library. It can load no module.
recipe_openssl() {
    local platform=linux-x86_64
    [[ $system != windows ]] || platform=mingw64
    ./Configure $platform --prefix="$etc" --openssldir="$etc/ssl" CC="ccache $cc" AR="$host-ar" CFLAGS=-Os \
        no-{apps,docs,makedepend,shared,tests} no-{autoload-config,dso,engine,legacy,module,ui-console,winstore} \
        no-{async,atexit,cmp,cms,comp,ct,dgram,http,ocsp,psk,quic,rfc3779,srp,srtp,ssl-trace,thread-pool,ts} \
        no-{argon2,aria,bf,blake2,camellia,cast,cmac,dsa,ec2m,idea,md4,mdc2,ml-dsa,ocb,rc2,rc4,rmd160,seed} \
        no-{siv,slh-dsa,sm2,sm3,sm4,whirlpool}
    make -j "$jobs" RANLIB="$host-ranlib" build_libs
    cp lib{crypto,ssl}.a "$prefix/lib"
    cp --parents include/openssl/*.h "$prefix"
}

# Only libpq. It asks OpenSSL to read openssl.cnf, in spite of no-autoload-config. On Windows its makefile has no static
# library, and its stand-ins for pthreads would take the place of MinGW's.
recipe_postgresql_17() {
    local libs='-lssl -lcrypto' renames='' call
    if [[ $system == windows ]]; then
        libs+=' -lsecur32 -lws2_32'
        for call in self {g,s}etspecific mutex_{init,lock,unlock}; do renames+=" -Dpthread_$call=pq_$call"; done
        sed -i '/{"NtFlushBuffersFileEx"/d' src/port/win32ntdll.c # Unused here. Wine 8 lacks it, so no file would open.
    fi
    sed -i s/OPENSSL_INIT_LOAD_CONFIG/OPENSSL_INIT_NO_LOAD_CONFIG/ src/interfaces/libpq/fe-secure-openssl.c
    ./configure --host "$host" --sysconfdir "$etc" --with-ssl=openssl --without-{icu,readline,zlib} \
        CC="ccache $cc" CFLAGS=-O2 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" LIBS="$libs"
    make -j "$jobs" -C src/interfaces/libpq all-shared-lib COPT="$renames"
    rm -f "$prefix/lib/libpq.a"
    "$host-ar" rcs "$prefix/lib/libpq.a" src/interfaces/libpq/*.o src/{common,port}/*_shlib.o
    cp src/interfaces/libpq/libpq-fe.h src/include/{postgres_ext,pg_config_ext}.h "$prefix/include"
    describe libpq "-lpq $libs"
}
