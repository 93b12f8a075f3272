<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="1">
<testcase name="negativeSteps()" classname="RotateLeftTest">
</testcase>
<testcase name="instantiates()" classname="RotateLeftTest">
<error message="class RotateLeftTest tried to access private method 'void RotateLeft.&lt;init&gt;()' (RotateLeftTest and RotateLeft are in unnamed module of loader java.net.URLClassLoader)" type="java.lang.IllegalAccessError"><![CDATA[java.lang.IllegalAccessError: class RotateLeftTest tried to access private method 'void RotateLeft.<init>()' (RotateLeftTest and RotateLeft are in unnamed module of loader java.net.URLClassLoader)
	at RotateLeftTest.instantiates(RotateLeftTest.java:19)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
</testcase>
<testcase name="beyondLength()" classname="RotateLeftTest">
</testcase>
</testsuite>
