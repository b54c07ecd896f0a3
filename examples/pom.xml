<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.yomi</groupId>
    <artifactId>yomi-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>yomi-examples</artifactId>
  <description>Example bots and puzzle solvers, and the runnable jar.</description>

  <properties>
    <module.name>dev.yomi.examples</module.name>
    <bundle.sources.skip>false</bundle.sources.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.yomi</groupId>
      <artifactId>yomi-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.yomi</groupId>
      <artifactId>yomi-games-witchbrew</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.yomi</groupId>
      <artifactId>yomi-games-codealamode</artifactId>
    </dependency>
  </dependencies>
</project>
