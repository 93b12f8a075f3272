<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="negativeSteps()" classname="RotateLeftTest">
</testcase>
<testcase name="instantiates()" classname="RotateLeftTest">
</testcase>
<testcase name="beyondLength()" classname="RotateLeftTest">
</testcase>
</testsuite>
