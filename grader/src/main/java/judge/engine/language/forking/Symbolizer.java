package judge.engine.language.forking;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.language.Runner;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.model.Value;

/** The system's tool that turns addresses in a program into the user's lines. */
enum Symbolizer {
    /** macOS has it with its compiler, and answers with {@code function (in program) (file:line)}. */
    ATOS("/usr/bin/atos", "-i -o", "(.*) \\(in .*\\) \\("),
    /** Answers with the function, and then a line with its place. */
    ADDR2LINE("/usr/bin/addr2line", "--functions --inlines --demangle --exe", "(.*)\n.*");

    private final String program;
    private final String options;
    private final Pattern frame;

    Symbolizer(String program, String options, String beforeThePlace) {
        this.program = program;
        this.options = options;
        this.frame = Pattern.compile("(?m)^" + beforeThePlace + "solution\\.(?:cpp|c|rs):([1-9]\\d{0,8})");
    }

    static Optional<Symbolizer> installed() {
        return Stream.of(values())
                .filter(tool -> Files.isExecutable(Path.of(tool.program)))
                .findFirst();
    }

    List<String> command(Path executable, List<Value> addresses) {
        List<String> command = new ArrayList<>(List.of(program));
        Collections.addAll(command, options.split(" "));
        command.add(executable.toString());
        addresses.stream()
                .distinct()
                .limit(64)
                .forEach(address -> command.add("0x" + Long.toHexString(address.asLong())));
        return command;
    }

    List<Runner.Frame> frames(String answer) {
        return frame.matcher(answer)
                .results()
                .map(found -> new Runner.Frame(
                        Long.parseLong(found.group(2)),
                        found.group(1)
                                .replace(Diagnostics.OWN_PREFIX, "")
                                .replaceFirst(".*\\{closure.*", "judge_closure")
                                .replaceFirst("(?<=.)[(\\[<].*", "")
                                .replaceFirst(".*[: ]", "")
                                .replace("operator", "a lambda")
                                .replace("judge_closure", "a closure")
                                .replaceFirst("(_GLOBAL__|__static_init|__cxx_global).*", "a static initialiser")))
                .toList();
    }
}
