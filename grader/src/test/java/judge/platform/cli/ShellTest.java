package judge.platform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.Launched;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What is printed for pasting comes back unchanged through the real shell. */
class ShellTest {
    private static final List<String> WORDS = List.of(
            "--input",
            "[1,5,2]",
            "nums = [1, 2]",
            "\"a b\"",
            "[\"\",\"x\"]",
            "it's",
            "R&D | <b> ^(c)",
            "$HOME `id` !x!",
            "50%",
            "-3",
            "C:\\two words\\",
            "a\\\"b",
            "",
            "*",
            "a;b");

    @TempDir
    Path folder;

    private String echoed(Shell shell, String script, String... runner) throws Exception {
        Path echo = Files.writeString(
                folder.resolve("Echo me.java"),
                "class Echo { public static void main(String[] words) { System.out.print(java.util.List.of(words)); } }");
        var words = new ArrayList<>(List.of(Launched.JAVA, echo.toString()));
        words.addAll(WORDS);
        // Only in a batch file does a lone percent sign need doubling.
        String line = shell == Shell.CMD ? "@" + shell.command(words).replace("%", "%%") : shell.command(words);
        var command = new ArrayList<>(List.of(runner));
        command.add(Files.writeString(folder.resolve(script), line + "\n").toString());
        return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void throughSh() throws Exception {
        assertThat(echoed(Shell.POSIX, "line.sh", "sh")).isEqualTo(WORDS.toString());
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void throughCmd() throws Exception {
        assertThat(echoed(Shell.CMD, "line.cmd", "cmd", "/c")).isEqualTo(WORDS.toString());
    }

    @Test
    void powerShellIsToldToStopParsingOnlyWhereItMust() {
        assertThat(Shell.POWERSHELL.command(List.of(".\\judge", "run", "Zoë’s.py", "--input", "[1, $x]")))
                .isEqualTo(".\\judge run 'Zoë’’s.py' --input '[1, $x]'");
        assertThat(Shell.POWERSHELL.command(List.of("C:\\my judge\\judge", "run", "--input", "\"a\"")))
                .isEqualTo("& 'C:\\my judge\\judge' --% run --input \"\"\"a\"\"\"");
    }

    @Test
    void whatWindowsWouldChangeIsNotOffered() {
        assertThat(List.of("1\n2", "%PATH%")).allMatch(Shell.POSIX::canPass).noneMatch(Shell.CMD::canPass);
    }
}
