package dev.yomi.product.replay;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Platform;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, for local files. */
record Browser(ChromeDriver driver) implements AutoCloseable {
  // Selenium warns of a missing DevTools binding, which these tests do not use.
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  /** Skips the test if the PATH has no browser, or fails it under -Dyomi.requireBrowser=true. */
  static void assumeInstalled() {
    boolean missing = chromium().isEmpty() || onPath("chromedriver").isEmpty();
    String reason = "chromium and chromedriver must be on the PATH";
    assertFalse(missing && Boolean.getBoolean("yomi.requireBrowser"), reason);
    assumeFalse(missing, reason);
  }

  static Browser start() {
    SELENIUM_LOG.setLevel(Level.SEVERE);
    var options = new ChromeOptions().setBinary(chromium().orElseThrow());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium refuses to start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    // With both programs named, Selenium looks for nothing to download.
    var service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(onPath("chromedriver").orElseThrow())
            .build();
    return new Browser(new ChromeDriver(service, options));
  }

  private static Optional<File> chromium() {
    return onPath("chromium").or(() -> onPath("chromium-browser"));
  }

  private static Optional<File> onPath(String program) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(file -> Files.isExecutable(file.toPath()))
        .findFirst();
  }

  /** Loads a page afresh in a window of that size. */
  void open(Screen screen, Path page, String fragment) {
    open(screen.width, screen.height, page, fragment);
  }

  void open(int width, int height, Path page, String fragment) {
    driver.get("about:blank");
    // A real window cannot be as narrow as a phone.
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    driver.get(page.toUri() + fragment);
  }

  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
  }

  /** Moves a finger from the middle of an element by this much; by nothing, it is a tap. */
  void swipe(String selector, int right, int down) {
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    double x = middleX(selector);
    double y =
        number(
            "(box => box.y + box.height / 2)(document.querySelector('%s').getBoundingClientRect())"
                .formatted(selector));
    touch("touchStart", List.of(Map.of("x", x, "y", y)));
    for (int step = 1; step <= 10 && (right != 0 || down != 0); step++) {
      touch(
          "touchMove", List.of(Map.of("x", x + right * step / 10.0, "y", y + down * step / 10.0)));
    }
    touch("touchEnd", List.of());
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
  }

  private void touch(String type, List<Map<String, Double>> points) {
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  /**
   * How many of these elements lie wholly in the window, and are not cut off by a scrolling box.
   */
  int inView(String selector) {
    return (int)
        number(
            """
        [...document.querySelectorAll("%s")].filter(element => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const x = (left + right) / 2;
          return left >= 0 && right <= innerWidth
            && [top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint(x, y)));
        }).length
        """
                .formatted(selector));
  }

  void press(CharSequence key) {
    new Actions(driver).sendKeys(key).perform();
  }

  /** The exact text of each element that matches. */
  List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
    return ((List<?>) driver.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  /** The text of each element that matches and takes up room. */
  List<String> visibleTexts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.getBoundingClientRect().height > 0).map(e => e.textContent)";
    return ((List<?>) driver.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  Object run(String script) {
    return driver.executeScript(script);
  }

  double number(String expression) {
    return ((Number) run("return " + expression)).doubleValue();
  }

  double middleX(String selector) {
    return number(
        "(box => box.x + box.width / 2)(document.querySelector('%s').getBoundingClientRect())"
            .formatted(selector));
  }

  /** Presses a button that copies, and returns what pasting then gives. */
  String copy(String button) {
    click(button);
    await("document.querySelector('%s').textContent === 'Copied'".formatted(button));
    run(
        "window.pasted = null; document.onpaste = event => window.pasted = event.clipboardData.getData('text')");
    Keys modifier = Platform.getCurrent().is(Platform.MAC) ? Keys.COMMAND : Keys.CONTROL;
    new Actions(driver).keyDown(modifier).sendKeys("v").keyUp(modifier).perform();
    return (String) run("return pasted");
  }

  String text(String selector) {
    return texts(selector).get(0);
  }

  /** Returns once a JavaScript expression is true; the driver gives up after 30 seconds. */
  void await(String condition) {
    driver.executeAsyncScript(
        "const done = arguments[0]; (function poll() { (%s) ? done() : setTimeout(poll, 20); })();"
            .formatted(condition));
  }

  /** What the console received since the last call, refused requests included. */
  List<String> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
