<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="admin()" classname="GreetingTest">
</testcase>
<testcase name="user()" classname="GreetingTest">
</testcase>
<testcase name="nullName()" classname="GreetingTest">
</testcase>
</testsuite>
