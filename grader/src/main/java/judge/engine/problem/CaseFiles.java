package judge.engine.problem;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import judge.engine.files.Json;
import judge.engine.files.PackedItems;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/** Reads and formats {@code cases/<group>.json}. */
public final class CaseFiles {
    private static final int LARGE_BYTES = 2 << 20;

    private CaseFiles() {}

    public static Path path(Problem problem, String group) {
        return problem.folder().resolve(CaseFolder.NAME).resolve(group + ".json");
    }

    /** Every case, in the order in which they run. A family's outline has none. */
    public static List<Case> load(Problem problem) {
        List<Case> cases = new ArrayList<>();
        for (Group group : problem.listing().isFamily() ? List.<Group>of() : problem.groups()) {
            cases.addAll(load(problem, group.name()));
        }
        return cases;
    }

    public static List<Case> load(Problem problem, String group) {
        return load(problem, group, fault -> {
            throw fault;
        });
    }

    /** Reports each faulty case and leaves it out, so that an author sees them all at once. */
    public static List<Case> load(Problem problem, String group, Consumer<Refusal> faults) {
        Path file = path(problem, group);
        String advice = "Run: judge problem build " + problem.slug();
        if (!Files.exists(file)) {
            throw new Refusal(file + " is missing. " + advice);
        }
        List<Case> cases = new ArrayList<>();
        boolean large = isLarge(file);
        int[] count = {0};
        Consumer<Json> reader = item -> {
            try {
                Case one = parse(item, group, ++count[0], problem.signature());
                Optional<String> violation = problem.violation(one.arguments());
                if (violation.isPresent()) {
                    throw item.fault(violation.get());
                }
                cases.add(large ? packed(one) : one);
            } catch (Refusal fault) {
                faults.accept(fault);
            }
        };
        if (large) {
            Json.readEach(file, reader);
        } else {
            Json.read(file).items().forEach(reader);
        }
        // An empty group would hand its points to anyone.
        if (count[0] == 0 && !group.equals(Group.SAMPLE)) {
            throw new Refusal(file + " holds no cases. " + advice);
        }
        return cases;
    }

    public static boolean isLarge(Path file) {
        return file.getFileSystem().equals(FileSystems.getDefault())
                && file.toFile().length() > LARGE_BYTES;
    }

    private static Case packed(Case one) {
        return new Case(
                one.group(),
                one.index(),
                one.arguments().stream().map(PackedItems::pack).toList(),
                PackedItems.pack(one.expected()));
    }

    static Case parse(Json item, String group, int index, Signature signature) {
        item.withKeys("input", "expected");
        List<Value> arguments = TypedValues.arguments(item.get("input"), signature);
        return new Case(group, index, arguments, TypedValues.answer(item.get("expected"), signature, arguments));
    }

    /** One case a line, so that a change shows in a diff as the cases that changed. */
    public static String format(Signature signature, List<Case> cases) {
        StringJoiner lines = new StringJoiner(",\n", "[\n", "\n]\n").setEmptyValue("[]\n");
        for (Case one : cases) {
            lines.add(line(signature, one));
        }
        return lines.toString();
    }

    public static String line(Signature signature, Case one) {
        StringBuilder line = new StringBuilder("{\"input\": ").append(input(signature, one.arguments()));
        Notation.append(line.append(", \"expected\": "), one.expected(), ", ");
        return line.append('}').toString();
    }

    public static String input(Signature signature, List<Value> arguments) {
        StringBuilder object = new StringBuilder("{");
        for (int i = 0; i < arguments.size(); i++) {
            object.append(i == 0 ? "\"" : ", \"")
                    .append(signature.parameters().get(i).name())
                    .append("\": ");
            Notation.append(object, arguments.get(i), ", ");
        }
        return object.append('}').toString();
    }

    public static List<Case> samplesToRun(Problem problem) {
        List<Case> samples = load(problem, Group.SAMPLE);
        if (samples.isEmpty()) {
            throw new Refusal(problem.slug() + " has no samples. Give an input of your own.");
        }
        return samples;
    }
}
