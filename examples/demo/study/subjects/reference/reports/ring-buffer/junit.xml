<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="dropsOldest()" classname="RingBufferTest">
</testcase>
<testcase name="noCapacity()" classname="RingBufferTest">
</testcase>
<testcase name="notFull()" classname="RingBufferTest">
</testcase>
</testsuite>
