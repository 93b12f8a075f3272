<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="oneRow()" classname="SpiralOrderTest">
</testcase>
<testcase name="oneColumn()" classname="SpiralOrderTest">
</testcase>
<testcase name="square()" classname="SpiralOrderTest">
</testcase>
</testsuite>
