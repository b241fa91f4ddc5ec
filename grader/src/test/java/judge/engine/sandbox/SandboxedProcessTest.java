package judge.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import judge.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxedProcessTest {
    @Test
    void aStartThatTheSystemRefusesIsTriedOnceMore(@TempDir Path folder) {
        Path absent = folder.resolve("absent");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        try (SandboxedProcess process = startedAsEachOf(absent, java)) {
            assertThat(process.exitCode()).isZero();
        }
        try (SandboxedProcess process = startedAsEachOf(absent, absent, java)) {
            assertThatThrownBy(process::exitCode).hasMessageContaining("Cannot start a process");
        }
    }

    private static SandboxedProcess startedAsEachOf(Path... programs) {
        var next = List.of(programs).iterator();
        SandboxedProcess process =
                new SandboxedProcess(Platform.current(), Path.of("/bin/ps"), () -> false, closed -> {});
        process.start(() -> new ProcessBuilder(next.next().toString(), "-version"));
        return process;
    }

    @Tag("slow")
    @Test
    void aSandboxThatIsClosedWhileItStartsLeavesNoProcess() {
        Fixtures.requireBubblewrap();
        String mark = UUID.randomUUID().toString();
        try (Sandbox sandbox = new Sandbox(System.getenv())) {
            Path shell = sandbox.find("sh").orElseThrow();
            Launch launch = new Launch(
                    List.of(shell.toString(), "-c", "read line", mark),
                    List.of(shell),
                    null,
                    Map.of(),
                    64 << 20,
                    Launch.USUAL_STACK);
            for (int round = 0; round < 200; round++) {
                try (SandboxedProcess process = sandbox.start(launch)) {
                    process.requests();
                    LockSupport.parkNanos(round % 40 * 50_000L);
                }
            }
        }
        List<ProcessHandle> left = ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(mark))
                .toList();
        left.forEach(ProcessHandle::destroyForcibly);
        assertThat(left).isEmpty();
    }
}
