<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="missing()" classname="PortAddressTest">
</testcase>
<testcase name="given()" classname="PortAddressTest">
</testcase>
<testcase name="notANumber()" classname="PortAddressTest">
</testcase>
</testsuite>
