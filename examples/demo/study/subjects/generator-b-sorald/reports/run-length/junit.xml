<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="2" skipped="0" failures="0" errors="0">
<testcase name="runs()" classname="RunLengthTest">
</testcase>
<testcase name="empty()" classname="RunLengthTest">
</testcase>
</testsuite>
