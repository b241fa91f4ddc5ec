package judge.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.problem.TextFiles;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** One person's headless Chromium, which can reach nothing but loopback. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;

    Browser() {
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
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                        .build(),
                options);
        resize(1280, 800);
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Tries until it works, since a live part may be replaced at any moment. */
    private void until(String what, BooleanSupplier attempt) {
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

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getText();
    }

    /** How far below the top of the window it is. */
    double top(String selector) {
        return ((Number) driver.executeScript("return arguments[0].getBoundingClientRect().top", find(selector)))
                .doubleValue();
    }

    void sees(String selector, String text) {
        until(selector + " shows " + text, () -> text(selector).contains(text));
    }

    void click(String selector) {
        until(selector + " is clicked", () -> {
            find(selector).click();
            return true;
        });
    }

    void clickText(String text) {
        until(
                text + " is clicked",
                () -> driver
                        .findElements(
                                By.xpath("//*[self::a or self::button or self::summary][contains(., '" + text + "')]"))
                        .stream()
                        .filter(WebElement::isDisplayed)
                        .findFirst()
                        .map(element -> {
                            element.click();
                            return true;
                        })
                        .orElse(false));
    }

    void confirm(String selector) {
        click(selector);
        driver.switchTo().alert().accept();
    }

    void type(String selector, CharSequence... keys) {
        until(selector + " is typed in", () -> {
            find(selector).clear();
            find(selector).sendKeys(keys);
            return true;
        });
    }

    /** In a box for files, which may be out of sight. */
    void choose(String selector, Path... files) {
        until(selector + " takes files", () -> {
            find(selector).sendKeys(Stream.of(files).map(Path::toString).collect(joining("\n")));
            return true;
        });
    }

    /** For a box whose typed form depends on the locale. */
    void set(String selector, String value) {
        driver.executeScript("arguments[0].value = arguments[1]", find(selector), value);
    }

    /** Clicks what has this text, and returns the file that it saves in a new folder. */
    Path download(String text, Path folder) {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        clickText(text);
        until(
                text + " is saved",
                () -> TextFiles.list(folder).size() == 1
                        && TextFiles.name(TextFiles.list(folder).get(0)).matches("[\\w-]+\\.\\w+"));
        return TextFiles.list(folder).get(0);
    }

    void press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
    }

    void control(CharSequence key) {
        new Actions(driver)
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    /** Replaces the editor's text, as a paste does. */
    void paste(String source) {
        click("#editor .ace_scroller");
        control("a");
        driver.executeCdpCommand("Input.insertText", Map.of("text", source));
    }

    Object evaluate(String expression) {
        return ((JavascriptExecutor) driver).executeScript("return " + expression);
    }

    /** Saves what is on the screen, which must fit its width, to target/screenshots. */
    void shoot(String name) {
        until(
                "the animations end",
                () -> evaluate("document.getAnimations().filter(one => one.effect.getTiming().iterations === 1).length")
                        .equals(0L));
        TextFiles.write(Path.of("target/screenshots", name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        assertThat(evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as(name + " fits")
                .isEqualTo(true);
    }

    /** Scripts that failed, files that are missing, and breaches of the content security policy. */
    List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(entry -> entry.getMessage())
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
