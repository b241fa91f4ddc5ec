package judge.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.Client;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.Platform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This system's launcher, on a copy of the checkout in an awkward folder. */
@Tag("slow")
class LauncherIT {
    private static final boolean WINDOWS = Platform.current() == Platform.WINDOWS;

    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void copyTheCheckout() throws IOException {
        checkout = Files.createDirectories(folder.resolve("Zoë's judge (1)/grader"))
                .getParent();
        for (String part : List.of(
                "judge",
                "judge.cmd",
                "pom.xml",
                ".mvn",
                "problems",
                "grader/pom.xml",
                "grader/launcher",
                "grader/src")) {
            Fixtures.copy(Fixtures.ROOT.resolve(part), checkout.resolve(part));
        }
        TextFiles.write(folder.resolve("Résumé 1.java"), Client.WRONG_NIM);
        // As on exFAT.
        TextFiles.write(folder.resolve("bin/ln"), "#!/bin/sh\nexit 1\n");
        folder.resolve("bin/ln").toFile().setExecutable(true);
    }

    private Process start(String line) throws IOException {
        // In a variable, since cmd reads a script in the console's code page.
        var builder = WINDOWS
                ? new ProcessBuilder("cmd", "/c", "\"\"%LAUNCHER%\" " + line + "\"")
                : new ProcessBuilder("sh", "-c", "\"$LAUNCHER\" " + line);
        builder.environment()
                .putAll(Fixtures.environment(Map.of(
                        "LAUNCHER",
                                checkout.resolve(WINDOWS ? "judge.cmd" : "judge")
                                        .toString(),
                        "PATH", Fixtures.firstOnThePath(folder.resolve("bin")))));
        return builder.directory(folder.toFile()).redirectErrorStream(true).start();
    }

    @Test
    void ofTwoFirstRunsOneBuildsAndAChangeIsNoticed() throws Exception {
        Process list = start("list");
        String verdict = JarIT.output(start("submit nim-game \"Résumé 1.java\""), 1);
        assertThat(verdict).contains("Wrong Answer", "Résumé 1.java");
        assertThat(verdict + JarIT.output(list, 0)).containsOnlyOnce("Building the judge");
        assertThat(JarIT.output(start("show no-such-problem"), 2)).doesNotContain("Building");

        Files.writeString(checkout.resolve("pom.xml"), "broken");
        assertThat(JarIT.output(start("list"), 3)).contains("The build failed");
    }
}
