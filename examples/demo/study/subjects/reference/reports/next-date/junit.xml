<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="4" skipped="0" failures="0" errors="0">
<testcase name="newYear()" classname="NextDateTest">
</testcase>
<testcase name="badMonth()" classname="NextDateTest">
</testcase>
<testcase name="century()" classname="NextDateTest">
</testcase>
<testcase name="leapDay()" classname="NextDateTest">
</testcase>
</testsuite>
