package judge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged judge, on a machine that lets it down. */
class MachineFaultsIT {
    private static final String CPP_NIM = "bool canWinNim(int n) { return n % 4; }";

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void withoutATemporaryFolderSubmissionsWaitAndHealthSaysSo() throws Exception {
        Fixtures.require(LanguageId.CPP);
        try (Launched server = Launched.serve(folder, Map.of())) {
            Client client = server.client();
            Path away = Files.move(folder.resolve("tmp"), folder.resolve("away"));
            long waiting = client.submit("nim-game", "cpp", CPP_NIM);
            Fixtures.eventually("it is unhealthy", () -> client.get("/health").status() == 503);
            client.get("/health").was(503, "judging C++");
            assertThat(client.get("/status/parts/load").body()).contains("Cannot make a temporary folder");
            assertThat(client.verdict(client.submit("nim-game", "java", Client.NIM)))
                    .isEqualTo("AC");
            assertThat(client.get("/api/submissions/" + waiting + "?wait=8")
                            .json()
                            .get("status")
                            .asText())
                    .isEqualTo("queued");
            Files.move(away, folder.resolve("tmp"));
            assertThat(client.verdict(waiting)).isEqualTo("AC");
            client.get("/health").ok();
        }
    }

    @Test
    @Tag("slow")
    void aServerWhoseJarIsOverwrittenStopsAndSaysWhy() throws Exception {
        Path jar = Files.copy(Launched.JAR, folder.resolve("judge.jar"));
        try (Launched server = Launched.serve(jar, folder, Map.of())) {
            Files.setLastModifiedTime(jar, FileTime.fromMillis(1));
            assertThat(server.client().verdict(server.client().submit("nim-game", "java", Client.NIM)))
                    .isEqualTo("AC");
            Files.write(jar, new byte[1000]);
            assertThat(server.process
                            .onExit()
                            .orTimeout(2, TimeUnit.MINUTES)
                            .join()
                            .exitValue())
                    .isEqualTo(3);
            assertThat(server.output()).contains("was overwritten").endsWith("what was waiting is judged.\n");
        }
    }

    @Test
    @Tag("slow")
    void theLauncherSaysWhyJavaCannotStart() throws Exception {
        Process launcher = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -v 400000; exec \"$0\" list",
                        Fixtures.ROOT.resolve("judge").toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(launcher.getInputStream().readAllBytes(), UTF_8))
                .containsPattern("Java cannot start: \\S")
                .contains("ulimit");
        assertThat(launcher.waitFor()).isEqualTo(3);
    }

    @Test
    void theNextRunRemovesAKilledRunsFolderAndOldHeaders() throws Exception {
        Fixtures.require(LanguageId.CPP);
        Files.writeString(folder.resolve("slow.cpp"), "bool canWinNim(int n) { for (;;) {} }");
        Files.writeString(folder.resolve("nim.cpp"), CPP_NIM);
        Path old = Files.createDirectories(Fixtures.CACHE.resolve("judge/cpp-0123456789abcdef"));
        Path tmp = folder.resolve("tmp");
        try (Launched slow = new Launched(folder, Map.of("JUDGE_TIME_SCALE", "100"), "submit", "slow.cpp")) {
            Fixtures.eventually(
                    "it has compiled",
                    () -> TextFiles.list(tmp).stream().anyMatch(shell -> Files.exists(shell.resolve("box/solution"))));
            Files.setLastModifiedTime(Files.createDirectories(old), FileTime.fromMillis(0));
            new Launched(folder, Map.of(), "run", "nim.cpp").ended(0);
            assertThat(slow.process.isAlive()).isTrue();
            assertThat(TextFiles.list(tmp)).as("the folder of a live run").hasSize(1);
        }
        assertThat(old).doesNotExist();
        Files.writeString(folder.resolve("Nim.java"), Client.NIM);
        new Launched(folder, Map.of(), "run", "Nim.java").ended(0);
        assertThat(tmp).isEmptyDirectory();
    }
}
