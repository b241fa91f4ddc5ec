package judge.engine.language.go;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.language.CompileError;
import judge.engine.language.Use;
import judge.engine.language.toolchain.Declaration;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/** Compiles one source, trying again without each import that turns out to be unused. */
final class GoBuild {
    static final String LACKS_GODS =
            "LeetCode supplies the library gods, and not all of that is installed here. " + Gods.HOW_TO_GET;

    private static final String IMPORTS = "judge-imports-";
    private static final String DRIVER = "judge-driver.go";
    private static final Pattern UNUSED = Pattern.compile(
            IMPORTS + "(\\d+):(\\d+)\\S* (\".*\" imported (as \\S+ )?(and|but) not used|imported and not used)");
    private static final Pattern AT_LINE = Pattern.compile("(?m)^\\S*solution\\.go:(\\d{1,9})\\S* (.*)");
    private static final Pattern PLACE = Pattern.compile("\\S*solution\\.go:(\\d{1,9})(:\\d+)?(\\[\\S*])?");
    private static final Pattern NEWER =
            Pattern.compile("undefined: (min|max|clear|slices|maps|cmp)\\b|cannot range over .*\\bint\\b");

    private final GoToolchain go;
    private final Source source;
    private final List<GoFile> files = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    GoBuild(GoToolchain go, Source source) {
        this.go = go;
        this.source = source;
        for (Source.Part part : source.parts()) {
            files.add(new GoFile(source.withText(part.inPlace())));
            names.addAll(files.get(files.size() - 1).names());
        }
        files.forEach(file -> file.completeImports(go.packages(), names));
    }

    List<Declaration> functions() {
        return files.stream().flatMap(file -> file.functions().stream()).toList();
    }

    /** Where a function is declared; 0 if none has this name. */
    long lineOf(String function) {
        List<String> lines = source.text().lines().toList();
        return IntStream.range(0, lines.size())
                        .filter(at -> lines.get(at).matches("func (\\(.*?\\) *)?" + Pattern.quote(function) + "\\(.*"))
                        .findFirst()
                        .orElse(-1)
                + 1L;
    }

    boolean hasMain() {
        return names.contains("main");
    }

    /** After {@link #run}, when a variable called as a package is no longer taken for it. */
    List<Use> uses(String wanted) {
        return files.stream().flatMap(file -> file.uses(wanted, names).stream()).toList();
    }

    void run(GoDriver driver, Path folder, Path executable) throws CompileError {
        refuseOtherPackages();
        Path last = Folders.write(
                folder.resolve(DRIVER), driver.text(driver.hasCallees(), names).getBytes(UTF_8));
        Sandbox.Finished finished;
        do {
            List<Path> sources = new ArrayList<>();
            for (int i = 0; i < files.size(); i++) {
                sources.add(Folders.write(
                        folder.resolve(i + ".go"),
                        files.get(i).compilable(IMPORTS + i).getBytes(UTF_8)));
            }
            sources.add(last);
            finished = go.build(sources, folder, executable);
        } while (!finished.succeeded() && dropUnused(Toolbox.said(finished)));
        if (!finished.succeeded()) {
            go.toolbox().requireAMistake(finished);
            String said = Toolbox.said(finished);
            throw said.contains(DRIVER) && !AT_LINE.matcher(said).find()
                    ? driver.missing(new Value.Int(0))
                    : error(said.replace(folder + "/", ""));
        }
    }

    private void refuseOtherPackages() throws CompileError {
        for (GoFile.Import one :
                files.stream().flatMap(file -> file.imports().stream()).toList()) {
            if (go.packages().contains(one.path())) {
                continue;
            }
            if (Gods.isMeant(one.path())) {
                throw new CompileError(one.line(), LACKS_GODS, "");
            }
            if (GoToolchain.PACKAGES.contains(one.path())) {
                throw new CompileError(
                        one.line(),
                        one.path() + " is newer than the installed " + go.version() + ". " + GoToolchain.GET_NEWER,
                        "");
            }

            throw new CompileError(
                    one.line(),
                    "The package " + Notation.shortened(one.path(), 80)
                            + " is not available, so write the solution without it."
                            + " Files of your own must all be in one package.",
                    "Available: "
                            + go.packages().stream()
                                    .filter(GoToolchain.PACKAGES::contains)
                                    .collect(joining(", ")));
        }
    }

    private boolean dropUnused(String said) {
        Matcher unused = UNUSED.matcher(said);
        if (!unused.find() || unused.group(1).length() + unused.group(2).length() > 8) {
            return false;
        }
        int file = Integer.parseInt(unused.group(1));
        int place = Integer.parseInt(unused.group(2)) - 1;
        return file < files.size()
                && place >= 0
                && place < files.get(file).imports().size()
                && files.get(file).imports().remove(place) != null;
    }

    private CompileError error(String said) {
        Matcher error = AT_LINE.matcher(said);
        boolean placed = error.find();
        String headline = placed
                ? error.group(2)
                : said.lines().findFirst().orElse("the compiler gave up").replaceFirst("^judge\\S+ ", "");
        String advice = go.minor() < 22 && NEWER.matcher(headline).find()
                ? ". This is newer than the installed " + go.version() + ". " + GoToolchain.GET_NEWER
                : go.gods().size() < 2 && Gods.isMeant(headline) ? ". " + LACKS_GODS : "";
        List<String> details = new ArrayList<>();
        for (String line :
                said.lines().filter(one -> !one.contains("judge-")).limit(12).toList()) {
            details.add(Notation.shortened(placed(line), 240));
            Matcher one = AT_LINE.matcher(line);
            if (one.matches()) {
                details.add("    "
                        + Notation.shortened(
                                source.line(Long.parseLong(one.group(1))).strip(), 240));
            }
        }
        details.add("from " + go.version());
        long line = placed
                ? Math.min(Long.parseLong(error.group(1)), source.text().lines().count())
                : 0;
        return CompileError.at(
                source, line, Notation.shortened(placed(headline), 240) + advice, String.join("\n", details));
    }

    private String placed(String line) {
        return PLACE.matcher(line)
                .replaceAll(place -> Matcher.quoteReplacement(
                        source.place(Long.parseLong(place.group(1))).toString()));
    }
}
