package judge.web;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** A server of the test's own, and one Chromium. */
@Tag("slow")
abstract class OneBrowser {
    @TempDir
    Path home;

    Served served;
    Browser browser;

    @BeforeEach
    void open() {
        browser = new Browser();
        served = new Served(home);
    }

    @AfterEach
    void close() {
        if (served != null) {
            browser.close();
            served.close();
        }
    }
}
