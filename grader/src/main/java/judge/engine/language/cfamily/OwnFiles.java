package judge.engine.language.cfamily;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.language.Links;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;

/** A solution's own headers and sources, which are compiled as one unit. */
public final class OwnFiles {
    private static final Pattern INCLUDE = Pattern.compile("\\s*#\\s*include\\s*\"([^\"]+)\".*");

    private final Source source;
    private final List<Source.Part> parts;
    private final Set<Integer> written = new HashSet<>();
    private final StringBuilder unit = new StringBuilder();

    public OwnFiles(Source source) {
        this.source = source;
        this.parts = source.parts();
    }

    /** A header brings the source of the same name with it, and a declaration the file that defines its function. */
    public static Links links(Source file) {
        Outline outline = new Outline(file);
        Set<String> provides = new HashSet<>(Set.of(key(file.fileName())));
        outline.types().forEach(type -> provides.add("type " + type.name()));
        outline.functions().stream()
                .filter(function -> !function.member() && !function.name().equals("main"))
                .forEach(function -> provides.add(function.name()));
        Set<String> needs = new HashSet<>(outline.prototypes());
        Stream.concat(Stream.of(file.fileName()), file.text().lines().flatMap(line -> included(line).stream()))
                .forEach(name -> Collections.addAll(needs, key(name), stem(name) + ".cpp"));
        return new Links(provides, needs);
    }

    private static Optional<String> included(String line) {
        Matcher include = INCLUDE.matcher(line);
        return include.matches() ? Optional.of(include.group(1)) : Optional.empty();
    }

    /** Without its folder and its letter case, which an LMS and Windows do not keep. */
    private static String key(String path) {
        return stem(path) + (LanguageId.isHeader(path) ? ".h" : ".cpp");
    }

    private static String stem(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return SourceFiles.originalStem(name).toLowerCase(Locale.ROOT);
    }

    /** The file that a line includes, if it is one of these. */
    public Optional<Source.Part> includedBy(String line) {
        return parts.size() == 1
                ? Optional.empty()
                : included(line)
                        .flatMap(name -> parts.stream()
                                .filter(part -> key(part.name()).equals(key(name)))
                                .findFirst());
    }

    /** Each file once, where it is first included or else at the end, with its lines at their numbers in the whole. */
    public String asOneUnit() {
        write(parts.get(0));
        Set<String> taken = FileScope.namesIn(source.alone(parts.get(0)));
        for (int i = 1; i < parts.size(); i++) {
            if (!written.contains(parts.get(i).offset())) {
                Set<String> own = FileScope.namesIn(source.alone(parts.get(i)));
                List<String> clashing = Stream.concat(
                                Stream.of("main"), own.stream().filter(taken::contains))
                        .toList();
                taken.addAll(own);
                for (String name : clashing) {
                    unit.append("\n#define " + name + " judge_" + name + "_" + i + "\n");
                }
                write(parts.get(i));
                clashing.forEach(name -> unit.append("\n#undef " + name + "\n"));
            }
        }
        return unit.toString();
    }

    private void write(Source.Part part) {
        written.add(part.offset());
        int line = part.offset() + 1;
        resumeAt(line);
        for (String text : part.text().split("\n", -1)) {
            line++;
            Optional<Source.Part> included = includedBy(text);
            if (included.isEmpty()) {
                unit.append(text).append('\n');
                continue;
            }
            included.filter(other -> !written.contains(other.offset())).ifPresent(this::write);
            resumeAt(line);
        }
    }

    private void resumeAt(int line) {
        unit.append("#line ").append(line).append(" \"" + source.language().starterFile() + "\"\n");
    }
}
