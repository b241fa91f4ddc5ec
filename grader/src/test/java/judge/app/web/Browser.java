package judge.app.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.engine.files.Resources;
import judge.engine.files.TextFiles;
import org.openqa.selenium.By;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ElementClickInterceptedException;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One person's headless browser, which can reach nothing but loopback. It is Chromium unless Firefox is asked for. */
public final class Browser implements AutoCloseable {
    private static final String AXE = Resources.text(Browser.class, "/axe.min.js");

    public final RemoteWebDriver driver;

    enum Make {
        CHROMIUM,
        FIREFOX
    }

    public Browser() {
        this(Make.CHROMIUM);
    }

    Browser(Make make) {
        driver = make == Make.CHROMIUM ? chromium() : firefox();
        resize(1280, 800);
    }

    private static FirefoxDriver firefox() {
        Optional<Path> firefox = Fixtures.SANDBOX.find("firefox-esr").or(() -> Fixtures.SANDBOX.find("firefox"));
        Optional<Path> geckodriver = Fixtures.SANDBOX.find("geckodriver");
        Fixtures.require(firefox.isPresent() && geckodriver.isPresent(), "Firefox and geckodriver are not installed");
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(geckodriver.orElseThrow().toFile())
                        .build(),
                new FirefoxOptions()
                        .setBinary(firefox.orElseThrow())
                        .addArguments("--headless")
                        .addPreference("network.dns.disabled", true)
                        .addPreference("network.proxy.type", 0));
    }

    private static ChromeDriver chromium() {
        Optional<Path> chromium = Fixtures.SANDBOX.find("chromium");
        Optional<Path> chromedriver = Fixtures.SANDBOX.find("chromedriver");
        Fixtures.require(chromium.isPresent() && chromedriver.isPresent(), "Chromium and its driver are not installed");
        var options = new ChromeOptions()
                .setBinary(chromium.orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--lang=en-GB");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                        .build(),
                options);
    }

    public void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    public void resize(int width, int height) {
        if (driver instanceof ChromeDriver) {
            devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        } else {
            driver.manage().window().setSize(new Dimension(width, height));
        }
    }

    public void goOffline(boolean offline) {
        devTools("Network.enable", Map.of());
        devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }

    /** A key that goes down, repeats, and only then comes up. */
    public void hold(String key, int repeats) {
        for (int i = 0; i <= repeats; i++) {
            devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key, "autoRepeat", i > 0));
        }
        devTools("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", key));
    }

    public void signIn(Client client, String path) {
        driver.get(client.url() + "/login");
        driver.manage().deleteAllCookies();
        driver.manage()
                .addCookie(new Cookie(
                        "judge-" + URI.create(client.url()).getPort(),
                        client.headers().get("Authorization").substring("Bearer ".length())));
        driver.get(client.url() + path);
    }

    public void waitsFor(String expression) {
        until(expression, () -> Boolean.TRUE.equals(evaluate(expression)));
    }

    public int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    /** Whether its middle is on the screen, with nothing over it. */
    public boolean shows(String selector) {
        return (Boolean) driver.executeScript("""
        const box = arguments[0].getBoundingClientRect();
        return arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));""", find(selector));
    }

    /** What axe finds against WCAG 2.1 A and AA, in the theme that is showing. */
    List<?> barriers() {
        if (evaluate("typeof axe").equals("undefined")) {
            driver.executeScript(AXE + ";window.axe = axe");
        }
        return (List<?>) driver.executeAsyncScript("""
        axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false, resultTypes: ["violations"]})
          .then((found) => found.violations.map((rule) => `${rule.id}: ${rule.nodes[0].html} ${rule.nodes[0].failureSummary}`))
          .then(arguments[0], (failure) => arguments[0]([String(failure)]));""");
    }

    /** Tries until it works, since a live part may be replaced at any moment. */
    public void until(String what, BooleanSupplier attempt) {
        var lastText = new StringBuilder();
        try {
            Fixtures.eventually(what, () -> {
                try {
                    return attempt.getAsBoolean();
                } catch (WebDriverException notYet) {
                    lastText.replace(0, lastText.length(), notYet.getRawMessage());
                    return false;
                }
            });
        } catch (AssertionError e) {
            throw new AssertionError(what + ": " + lastText + "\n" + text("body") + "\n" + errors(), e);
        }
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public String text(String selector) {
        return find(selector).getText();
    }

    /** How far below the top of the window it is. */
    double top(String selector) {
        return ((Number) driver.executeScript("return arguments[0].getBoundingClientRect().top", find(selector)))
                .doubleValue();
    }

    public void sees(String selector, String text) {
        until(selector + " shows " + text, () -> text(selector).contains(text));
    }

    public void click(String selector) {
        until(selector + " is clicked", () -> {
            reach(find(selector));
            return true;
        });
    }

    /** The driver scrolls no further than the window's edge, where a bar may lie over it. */
    private void reach(WebElement element) {
        try {
            element.click();
        } catch (ElementClickInterceptedException covered) {
            driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
            element.click();
        }
    }

    public void clickText(String text) {
        until(
                text + " is clicked",
                () -> driver
                        .findElements(
                                By.xpath("//*[self::a or self::button or self::summary][contains(., '" + text + "')]"))
                        .stream()
                        .filter(WebElement::isDisplayed)
                        .findFirst()
                        .map(element -> {
                            reach(element);
                            return true;
                        })
                        .orElse(false));
    }

    public void confirm(String selector) {
        click(selector);
        driver.switchTo().alert().accept();
    }

    /** Waits for a question that has this text. */
    public void answers(String text, boolean yes) {
        until("it asks about " + text, () -> driver.switchTo().alert().getText().contains(text));
        if (yes) {
            driver.switchTo().alert().accept();
        } else {
            driver.switchTo().alert().dismiss();
        }
    }

    public void type(String selector, CharSequence... keys) {
        until(selector + " is typed in", () -> {
            find(selector).clear();
            find(selector).sendKeys(keys);
            return true;
        });
    }

    /** In a box for files, which may be out of sight. */
    public void choose(String selector, Path... files) {
        until(selector + " takes files", () -> {
            find(selector).sendKeys(Stream.of(files).map(Path::toString).collect(joining("\n")));
            return true;
        });
    }

    /** For a box whose typed form depends on the locale. */
    public void set(String selector, String value) {
        driver.executeScript("arguments[0].value = arguments[1]", find(selector), value);
    }

    /** Clicks what has this text, and returns the file that it saves in a new folder. */
    public Path download(String text, Path folder) {
        devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        clickText(text);
        until(
                text + " is saved",
                () -> TextFiles.list(folder).size() == 1
                        && TextFiles.name(TextFiles.list(folder).get(0)).matches("[\\w-]+\\.\\w+"));
        return TextFiles.list(folder).get(0);
    }

    public void press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
    }

    public void control(CharSequence key) {
        new Actions(driver)
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    /** Replaces the editor's text, as a paste does. */
    public void paste(String source) {
        sees("#editor .ace_gutter", "1");
        click("#editor .ace_scroller");
        control("a");
        if (driver instanceof ChromeDriver) {
            devTools("Input.insertText", Map.of("text", source));
        } else {
            driver.executeScript("document.execCommand('insertText', false, arguments[0])", source);
        }
    }

    /** After a click the editor takes the focus again on a timer, which a driver's keys can outrun, though no hand can. */
    void leaveEditor() {
        driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
        press(Keys.ESCAPE);
    }

    public Object evaluate(String expression) {
        return ((JavascriptExecutor) driver).executeScript("return " + expression);
    }

    /** Saves what is on the screen, which must fit its width and pass axe, to target/screenshots. */
    public void shoot(String name) {
        until(
                "the animations end",
                () -> evaluate("document.getAnimations().filter(one => one.effect.getTiming().iterations === 1).length")
                        .equals(0L));
        TextFiles.write(Path.of("target/screenshots", name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        assertThat(evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as(name + " fits")
                .isEqualTo(true);
        assertThat(barriers()).as(name).isEmpty();
    }

    /** Scripts that failed, files that are missing, and breaches of the content security policy. Firefox does not tell. */
    public List<String> errors() {
        return driver instanceof FirefoxDriver
                ? List.of()
                : driver.manage().logs().get("browser").getAll().stream()
                        .map(entry -> entry.getMessage())
                        .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
