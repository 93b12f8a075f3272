<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="lastInFirstOut()" classname="IntStackTest">
</testcase>
<testcase name="grows()" classname="IntStackTest">
</testcase>
<testcase name="emptyPop()" classname="IntStackTest">
</testcase>
</testsuite>
