package judge.library.cli;

import java.nio.file.Path;
import java.util.List;
import judge.authoring.NewFolder;
import judge.authoring.cli.ProblemPlaces;
import judge.authoring.packages.PackageImport;
import judge.engine.files.TextFiles;
import judge.engine.model.Notation;
import judge.library.doocs.CloneProblem;
import judge.library.study.PastContest;
import judge.library.suites.Suite;
import judge.platform.cli.Exit;
import judge.platform.cli.ImportConsent;
import judge.platform.cli.Subcommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description =
                "Make problems from an ICPC or Kattis package, a clone of doocs/leetcode, or openleetcode's suites.",
        footer = {
            "%nExamples:",
            "  judge problem import difference.zip",
            "  judge problem import leetcode/",
            "  judge problem import openleetcode/"
        })
public final class ProblemImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "PACKAGE",
            description = "A package's folder or zip; or one of those clones, or a part of it.")
    String from = "";

    @Option(names = "--slug", paramLabel = "SLUG", description = "The problem's name; the package's by default.")
    @Nullable
    String slug;

    @Option(names = "--dir", paramLabel = "DIR", description = ProblemPlaces.DIR_HELP)
    @Nullable
    String dir;

    @Option(
            names = "--build",
            description = "Build every problem's cases now, on all cores, and not when it is first used.")
    boolean build;

    @Mixin
    ImportConsent consent;

    @Override
    public Integer call() {
        Path source = io.path(from).toAbsolutePath().normalize();
        List<Path> cloned = CloneProblem.foldersIn(source);
        List<Path> places = cloned.isEmpty() ? Suite.foldersIn(source) : cloned;
        if (!places.isEmpty()) {
            Path into = dir != null ? io.path(dir) : services.catalog().ownFolder();
            int contests = cloned.isEmpty() ? 0 : PastContest.importAll(source, into);
            if (contests > 0) {
                io.out()
                        .line("Found " + Notation.count(contests, "past contest")
                                + ", for: judge contest new --past NAME");
            }
            return new LibraryView(io, services)
                    .importAll(places, cloned.isEmpty() ? Suite::read : CloneProblem::read, into, slug, build, consent);
        }
        String name =
                slug != null ? slug : NewFolder.slugOf(TextFiles.name(source).replaceFirst("(?i)\\.(zip|kpp)$", ""));
        Path folder = ProblemPlaces.destination(io, services, dir, name);
        services.consents().record(List.of(name), false);
        List<String> losses =
                PackageImport.run(services.judge(), source, folder, io.err()::status, () -> consent.ask(io, services));
        consent.record(io, services, List.of(name));
        io.err().status("");
        ProblemPlaces.remember(io, services, folder);
        io.out().line("Wrote " + folder);
        ProblemPlaces.listLosses(io, losses);
        ProblemPlaces.adviseIfUnlisted(io, services, folder);
        io.out()
                .line(
                        "Once it is listed, anyone can practise on it. To keep it for an exam, add \"private\": true to its problem.json.");
        io.out().line("Check it with: judge problem verify " + name);
        return Exit.DONE;
    }
}
