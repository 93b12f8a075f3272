<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="exact()" classname="WholePercentTest">
</testcase>
<testcase name="roundsDown()" classname="WholePercentTest">
</testcase>
<testcase name="zeroTotal()" classname="WholePercentTest">
</testcase>
</testsuite>
