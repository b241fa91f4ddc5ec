package judge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import judge.Fixtures;
import org.junit.jupiter.api.Test;

class ConfinedTest {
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
                try (Confined process = sandbox.start(launch)) {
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
