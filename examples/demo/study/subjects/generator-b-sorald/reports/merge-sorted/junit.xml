<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="2" skipped="0" failures="0" errors="0">
<testcase name="oneEmpty()" classname="MergeSortedTest">
</testcase>
<testcase name="interleaved()" classname="MergeSortedTest">
</testcase>
</testsuite>
