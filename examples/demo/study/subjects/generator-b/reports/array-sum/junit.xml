<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="empty()" classname="ArraySumTest">
</testcase>
<testcase name="beyondInt()" classname="ArraySumTest">
</testcase>
<testcase name="mixedSigns()" classname="ArraySumTest">
</testcase>
</testsuite>
