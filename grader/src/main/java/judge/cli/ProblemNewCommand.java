package judge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import judge.authoring.Scaffold;
import judge.model.Refusal;
import judge.model.Signature;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Start a problem's folder.",
        footer = {"%nExample:", "  judge problem new two-sum --signature 'int[] twoSum(int[] nums, int target)'"})
final class ProblemNewCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Parameters(paramLabel = "SLUG", description = "Its name, such as two-sum.")
    String slug = "";

    @Option(names = "--signature", paramLabel = "METHOD", description = "The method to write, as in Java.")
    @Nullable
    String signature;

    @Option(names = "--stdio", description = "A problem for whole programs, on standard input and output.")
    boolean stdio;

    @Option(
            names = "--lang",
            paramLabel = "LANG",
            description = "The reference's language: java (the default), python or cpp.")
    String language = "java";

    @Option(names = "--dir", paramLabel = "DIR", description = ProblemCommand.DIR_HELP)
    @Nullable
    String dir;

    private final App app;

    ProblemNewCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        if (stdio == (signature != null)) {
            throw new Refusal("Give either --signature 'int[] twoSum(int[] nums, int target)' or --stdio.");
        }
        Path folder = ProblemCommand.destination(app, dir, slug);
        Path reference = Scaffold.write(
                folder,
                signature == null ? Signature.PROGRAM : Signature.parse(signature),
                app.judge().language(SubmissionOptions.language(language)));
        app.out.line("Wrote " + folder + ". Fill in:");
        for (Path file : List.of(folder.resolve("statement.md"), reference, folder.resolve("inputs/main.json"))) {
            app.out.line("  " + folder.relativize(file));
        }
        ProblemCommand.adviseIfUnlisted(app, folder);
        app.out.line("Then run: judge problem build " + slug);
        return Exit.DONE;
    }
}
