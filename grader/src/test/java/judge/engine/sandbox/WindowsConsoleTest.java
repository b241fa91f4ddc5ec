package judge.engine.sandbox;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import judge.platform.cli.Shell;
import org.junit.jupiter.api.Test;

class WindowsConsoleTest {
    @Test
    void whatIsQuotedForCmdIsSplitIntoTheSameWords() {
        Random random = new Random(18);
        for (int round = 0; round < 2000; round++) {
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(6), 0, 6)
                            .mapToObj(i -> "a解\\\" \u3000".substring(i, i + 1))
                            .collect(joining()))
                    .limit(3)
                    .toList();
            assertThat(WindowsConsole.words(Shell.CMD.command(words))).isEqualTo(words);
        }
    }
}
