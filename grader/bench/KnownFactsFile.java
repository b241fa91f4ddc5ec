import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.library.doocs.CloneProblem;
import judge.library.facts.Facts;
import judge.library.suites.Suite;

/** Prints {@code known.jsonl}. The arguments are a clone of doocs/leetcode and one of openleetcode. */
public final class KnownFactsFile {
    public static void main(String[] args) {
        Set<Integer> numbers = Suite.foldersIn(Path.of(args[1])).stream()
                .map(KnownFactsFile::number)
                .collect(Collectors.toSet());
        for (Path folder : CloneProblem.foldersIn(Path.of(args[0]))) {
            try {
                if (numbers.contains(number(folder))) {
                    Facts facts = CloneProblem.facts(folder);
                    // A doubt quotes the statement, whose words are not ours to ship.
                    List<String> doubts =
                            facts.doubts().isEmpty() ? List.of() : List.of("one of its constraints is not understood");
                    System.out.println(JsonText.of(
                            new Facts(facts.number(), facts.signature(), facts.rules(), doubts, facts.answers())));
                }
            } catch (Refusal e) {
                System.err.println(folder.getFileName() + ": " + e.getMessage());
            }
        }
    }

    private static int number(Path folder) {
        return Integer.parseInt(TextFiles.name(folder).replaceFirst("\\..*", ""));
    }
}
