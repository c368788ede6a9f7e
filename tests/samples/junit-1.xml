<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="mazerace-bot" tests="4" failures="1" errors="1" time="10.003">
  <testsuite name="mazerace-bot" tests="4" failures="1" errors="1" time="10.003" skipped="0" timestamp="2026-12-25T15:17:24Z">
    <properties>
      <property name="version" value="1" />
      <property name="server" value="127.0.0.1:7460" />
    </properties>
    <testcase classname="mazerace-bot" name="Bot: run" time="10.003" />
    <testcase classname="mazerace-bot" name="Bot: must-finish" time="0.000">
      <error type="must-finish" message="--must-finish: no floor that it raced has ended">--must-finish: no floor that it raced has ended</error>
    </testcase>
    <testcase classname="mazerace-bot" name="Bot: max-corrections" time="0.000">
      <system-out>--max-corrections 5%: 0 of 81 snapshots corrected it (0.00%)</system-out>
    </testcase>
    <testcase classname="mazerace-bot" name="Bot: max-ping" time="0.000">
      <failure type="max-ping" message="--max-ping 100: its ping was 202 ms at the 95th percentile">--max-ping 100: its ping was 202 ms at the 95th percentile</failure>
    </testcase>
  </testsuite>
</testsuites>
