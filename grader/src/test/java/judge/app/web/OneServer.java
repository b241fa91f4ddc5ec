package judge.app.web;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A new server for each test. */
public abstract class OneServer {
    @TempDir
    public Path home;

    public Served served;

    @BeforeEach
    void serve() {
        served = new Served(home);
    }

    @AfterEach
    void stop() {
        served.close();
    }
}
