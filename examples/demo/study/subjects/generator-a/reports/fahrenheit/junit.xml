<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="freezing()" classname="FahrenheitTest">
</testcase>
<testcase name="boiling()" classname="FahrenheitTest">
</testcase>
<testcase name="scalesMeet()" classname="FahrenheitTest">
</testcase>
</testsuite>
