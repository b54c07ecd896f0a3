<project xmlns="http://maven.apache.org/POM/4.0.0">
  <!-- For the tests and for your IDE. ./yomi compiles without Maven, and does not read this. -->
  <modelVersion>4.0.0</modelVersion>
  <groupId>contest</groupId>
  <artifactId>mygame</artifactId>
  <version>1.0</version>

  <properties>
    <!-- CodinGame takes Java 21, and AtCoder 24. -->
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <lib>${project.basedir}/lib</lib>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.yomi</groupId>
      <artifactId>yomi</artifactId>
      <version>local</version>
      <scope>system</scope>
      <systemPath>${lib}/yomi.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>
</project>
