<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="1">
<testcase name="everyFourth()" classname="LeapYearTest">
</testcase>
<testcase name="instantiates()" classname="LeapYearTest">
<error message="class LeapYearTest tried to access private method 'void LeapYear.&lt;init&gt;()' (LeapYearTest and LeapYear are in unnamed module of loader java.net.URLClassLoader)" type="java.lang.IllegalAccessError"><![CDATA[java.lang.IllegalAccessError: class LeapYearTest tried to access private method 'void LeapYear.<init>()' (LeapYearTest and LeapYear are in unnamed module of loader java.net.URLClassLoader)
	at LeapYearTest.instantiates(LeapYearTest.java:22)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
</testcase>
<testcase name="centuries()" classname="LeapYearTest">
</testcase>
</testsuite>
