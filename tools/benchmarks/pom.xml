<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.yomi</groupId>
    <artifactId>yomi-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>yomi-benchmarks</artifactId>
  <description>JMH benchmarks beside other libraries and hand-written C++.</description>

  <properties>
    <module.name>dev.yomi.benchmarks</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.yomi</groupId>
      <artifactId>yomi-examples</artifactId>
    </dependency>
  </dependencies>
</project>
