package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import judge.model.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "problem",
        description = "Write and check problems.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge problem new two-sum --signature 'int[] twoSum(int[] nums, int target)'"})
final class ProblemCommand implements Callable<Integer> {
    static final String DIR_HELP =
            "Where problems are kept. The default is the first folder in JUDGE_PROBLEMS, or else problems/.";

    @Mixin
    Help help;

    static CommandLine withSubcommands(App app) {
        return new CommandLine(new ProblemCommand())
                .addSubcommand(new ProblemNewCommand(app))
                .addSubcommand(new ProblemBuildCommand(app))
                .addSubcommand(new ProblemVerifyCommand(app))
                .addSubcommand(new ProblemImportCommand(app))
                .addSubcommand(new ProblemExportCommand(app));
    }

    /** The folder for a new problem. */
    static Path destination(App app, @Nullable String dir, String slug) {
        if (app.catalog().slugs().contains(slug)) {
            throw new Refusal(
                    "There is a problem '" + slug + "' already, and it was left as it is. Choose another name.");
        }
        Path root = dir != null
                ? app.path(dir)
                : app.ownProblemFolders().stream()
                        .findFirst()
                        .or(() -> app.checkout().map(checkout -> checkout.resolve("problems")))
                        .orElse(app.path("problems"));
        if (!slug.matches("[^/\\\\\\x00]+")) {
            throw new Refusal("'" + slug + "' cannot name a problem. Give a name alone, and its place with --dir.");
        }
        return root.resolve(slug);
    }

    static void adviseIfUnlisted(App app, Path folder) {
        Path root = requireNonNull(folder.toAbsolutePath().normalize().getParent());
        if (!app.ownProblemFolders().contains(root)
                && !app.checkout().map(checkout -> checkout.resolve("problems")).equals(Optional.of(root))) {
            app.out.line("For the judge to find it: export JUDGE_PROBLEMS=" + Shell.quoted(root.toString()));
        }
    }

    static void listLosses(App app, List<String> losses) {
        if (!losses.isEmpty()) {
            app.out.line(Screen.Ink.YELLOW, "Not carried over:");
        }
        losses.forEach(loss -> app.out.line("  - " + loss));
    }

    @Override
    public Integer call() {
        throw new Refusal(
                "Say what to do: judge problem new, build, verify, import or export. See: judge problem --help");
    }
}
