package judge.marking.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.files.Archive;
import judge.engine.files.HandedFile;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;

/** The source code in what one student handed in, and an account of all that could not be read. */
public final class StudentFiles {
    private static final int DEEPEST_ZIP = 3;
    private static final int LARGEST_ZIP = 32 << 20;
    private static final int MOST_BYTES = 64 << 20;
    private static final int MOST_FILES = 5000;
    private static final int MOST_SOURCES = 50;
    static final String NOT_THE_STUDENTS =
            "(?i)(.*/)?(target|build|out|bin|obj|dist|venv|env|gradle|nbproject|__pycache__|node_modules|cmake-build-[^/]*)/.*";
    private static final String OF_A_PROJECT =
            "xml|iml|json|ya?ml|gradle|kts|properties|toml|cfg|ini|lock|log|csv|sh|bat|cmd|sln|vcxproj|html|css|bak|orig|swp|.*~";
    static final String TO_BE_READ = "pdf|docx?|odt|rtf|pages|pptx?|png|jpe?g|gif|heic|bmp";

    /** A source, its path in the student's work, and what had to be guessed or put right to read it. */
    public record Code(String path, Source source, List<String> notes) {
        /** The source under its path in the archive that it came in. */
        Source underItsPath() {
            return new Source(
                    path.replaceFirst("(?is)^.*\\.(zip|tar|tgz|gz|bz2)/", ""), source.language(), source.text());
        }
    }

    private final List<Code> code = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();
    private final List<String> asides = new ArrayList<>();
    private final List<String> compiled = new ArrayList<>();
    private long bytesLeft = MOST_BYTES;
    private int filesLeft = MOST_FILES;

    public StudentFiles(List<HandedFile> files) {
        try {
            take(files, "", 0);
        } catch (Refusal pastALimit) {
            code.clear();
            unreadable.add(pastALimit.getMessage());
        }
    }

    public List<Code> code() {
        return code;
    }

    /** The files that may hold a solution which could not be got at. */
    public List<String> unreadable() {
        return unreadable.stream().limit(10).toList();
    }

    /** The files that are probably something else, such as a report. A compiled file counts only where its source is missing. */
    public List<String> asides() {
        Set<String> stems = code.stream()
                .map(one -> one.source().fileName().replaceFirst("\\..*", ""))
                .collect(Collectors.toSet());
        Stream<String> orphan = compiled.stream()
                .filter(path -> !stems.contains(
                        path.substring(path.lastIndexOf('/') + 1).replaceFirst("[.$].*", "")))
                .limit(1)
                .map(path -> path + " is compiled, and there is no source for it");
        return Stream.concat(asides.stream(), orphan).limit(10).toList();
    }

    private void take(List<HandedFile> files, String prefix, int depth) {
        for (HandedFile file : files) {
            String path = prefix + file.path();
            String extension = file.extension();
            if (extension.matches("class|pyc|exe|jar")) {
                compiled.add(path);
            } else if (file.path().matches(NOT_THE_STUDENTS)) {
                if (LanguageId.ofFileName(file.name()).isPresent() && asides.size() < MOST_SOURCES) {
                    asides.add(path + " was left out, as it lies in a build folder");
                }
            } else if (!file.isFolder()) {
                if (--filesLeft < 0 || code.size() > MOST_SOURCES) {
                    throw new Refusal("there are over " + Notation.grouped(MOST_FILES) + " files or " + MOST_SOURCES
                            + " sources");
                }
                try {
                    take(file, path, extension, depth);
                } catch (IOException e) {
                    unreadable.add(path + " cannot be read: "
                            + (isArchive(file) && file.fault().isEmpty()
                                    ? "it is a damaged " + (extension.equals("zip") ? "zip" : "tar")
                                    : TextFiles.reason(e)));
                }
            }
        }
    }

    private void take(HandedFile file, String path, String extension, int depth) throws IOException {
        if (!file.fault().isEmpty()) {
            throw new IOException(file.fault());
        }
        if (isArchive(file)) {
            byte[] bytes = read(file, LARGEST_ZIP);
            if (depth >= DEEPEST_ZIP || bytes.length > LARGEST_ZIP) {
                throw new Refusal(
                        path + " is over " + Notation.size(LARGEST_ZIP) + " or inside " + DEEPEST_ZIP + " other zips");
            }
            try (Archive inner =
                    extension.equals("zip") ? Archive.inMemory(bytes) : Archive.ofTar(bytes, path, bytesLeft)) {
                take(inner.files(), path + "/", depth + 1);
            }
        } else if (extension.matches("rar|7z|gz|xz|bz2|zst")) {
            unreadable.add(path + " is an archive other than a zip or a .tar.gz");
        } else if (SourceFiles.isNotebook(file.name())) {
            decode(path, file.name(), read(file, SourceFiles.largest(file.name())), true);
        } else if (extension.matches(TO_BE_READ) || file.name().equals("link.html")) {
            asides.add(path + " is a document, picture or link for a person to look at");
        } else if (LanguageId.ofFileName(file.name()).isPresent() && !extension.matches("bak|orig|swp|.*~")) {
            decode(path, file.name(), read(file, Source.LARGEST), true);
        } else if (extension.equals("html") && depth == 0 && !file.path().contains("/")) {
            decode(
                    path,
                    "online text",
                    onlineText(read(file, 4 * Source.LARGEST)).getBytes(UTF_8),
                    false);
        } else if (extension.matches("cs|kt|rb")) {
            asides.add(path + " is not " + Notation.listed(LanguageId.titles(any -> true), "or"));
        } else if (!extension.matches(OF_A_PROJECT)
                && !file.name().matches("(?i)(readme|license|requirements|cmakelists|makefile|gradlew|mvnw).*")) {
            decode(path, file.name(), read(file, Source.LARGEST), false);
        }
    }

    private static boolean isArchive(HandedFile file) {
        return file.extension().equals("zip") || HandedFile.isTar(file.name());
    }

    private byte[] read(HandedFile file, int most) throws IOException {
        byte[] bytes = file.bytes(most);
        bytesLeft -= bytes.length;
        if (bytesLeft < 0) {
            throw new Refusal("the files unpack to over " + Notation.size(MOST_BYTES));
        }
        return bytes;
    }

    private void decode(String path, String name, byte[] bytes, boolean namedAsCode) {
        try {
            Source source = SourceFiles.decode(name, bytes, null);
            List<String> notes = new ArrayList<>();
            if (SourceFiles.isNotebook(name)) {
                notes.add(path + " was read as its code cells, and its lines are counted through them.");
            } else if (LanguageId.named(name.substring(name.lastIndexOf('.') + 1))
                            .isEmpty()
                    || name.matches(".* \\(\\d+\\)\\..*")) {
                notes.add(path + " was read as " + source.language().title() + ".");
            }
            TextFiles.doubtAbout(path, bytes).ifPresent(notes::add);
            code.add(new Code(path, source, notes));
        } catch (Refusal notCode) {
            if (namedAsCode) {
                unreadable.add(notCode instanceof SourceFiles.NotSource other ? other.finding() : notCode.getMessage());
            } else {
                asides.add(path + " is not plainly code");
            }
        }
    }

    /** The text of what was typed into the LMS's editor. Canvas puts a heading of its own before it. */
    private static String onlineText(byte[] html) {
        org.jsoup.nodes.Document page = org.jsoup.Jsoup.parse(TextFiles.decode(html));
        page.select("h1, script, style").remove();
        page.select("p, div, li").forEach(block -> block.appendText("\n"));
        return page.body().wholeText();
    }
}
