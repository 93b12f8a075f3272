<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="contained()" classname="MergeIntervalsTest">
</testcase>
<testcase name="empty()" classname="MergeIntervalsTest">
</testcase>
<testcase name="unsorted()" classname="MergeIntervalsTest">
</testcase>
</testsuite>
