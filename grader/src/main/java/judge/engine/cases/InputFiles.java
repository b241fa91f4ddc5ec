package judge.engine.cases;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.files.Json;
import judge.engine.files.TextFiles;
import judge.engine.language.Lexer;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.TypedValues;

/** The inputs that an author lists in {@code inputs/<group>.json}. */
public final class InputFiles {
    private InputFiles() {}

    public static Path path(Problem problem, String group) {
        return problem.folder().resolve("inputs").resolve(group + ".json");
    }

    public static List<List<Value>> read(Problem problem, String group) {
        Path file = path(problem, group);
        List<List<Value>> inputs = new ArrayList<>();
        for (Json item : Files.exists(file) ? Json.read(file).items() : List.<Json>of()) {
            List<Value> arguments = TypedValues.arguments(item, problem.signature());
            Optional<String> violation = problem.violation(arguments);
            if (violation.isPresent()) {
                throw item.fault(violation.get());
            }
            inputs.add(arguments);
        }
        return inputs;
    }

    /** Adds inputs at the end, and leaves the author's own layout and comments as they are. */
    public static void append(Problem problem, String group, List<List<Value>> inputs) {
        Path file = path(problem, group);
        String text = Files.exists(file) ? TextFiles.read(file) : "[\n]\n";
        List<Lexer.Token> tokens = Lexer.tokens(text, LanguageId.JAVA);
        Lexer.Token last = tokens.get(tokens.size() - 2);
        int closing = tokens.get(tokens.size() - 1).start();
        String lines = inputs.stream()
                .map(input -> CaseFiles.input(problem.signature(), input))
                .collect(joining(",\n", "", "\n"));
        TextFiles.write(
                file,
                text.substring(0, last.end()) + (last.is("[") || last.is(",") ? "" : ",")
                        + text.substring(last.end(), closing).stripTrailing() + "\n" + lines + text.substring(closing));
    }
}
