<?xml version="1.0" encoding="UTF-8"?>
<!-- CodinGame's engine and its libraries, for the small game in the product's tests. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.yomi</groupId>
  <artifactId>engine</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>com.codingame.gameengine</groupId>
      <artifactId>core</artifactId>
      <version>4.3.0</version>
    </dependency>
  </dependencies>
</project>
