package judge.engine.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import org.jspecify.annotations.Nullable;

/** Turns the bytes that someone handed in into a source, or says what they are instead. */
public final class SourceFiles {
    /** Every language's comments and strings, for a text whose language is not known yet. */
    private static final Syntax ANY_SYNTAX = new Syntax(
            "//",
            Optional.empty(),
            Set.of(Syntax.Feature.BLOCK_COMMENTS, Syntax.Feature.DIRECTIVES, Syntax.Feature.TRIPLE_QUOTES));

    private static final Map<String, String> MAGIC = Map.of(
            "\u00CA\u00FE\u00BA\u00BE",
            "a compiled .class file",
            "%PDF",
            "a PDF",
            "PK\u0003\u0004",
            "a zip archive or an Office document",
            "\u007FELF",
            "a compiled program",
            "\u0089PNG",
            "a picture",
            "\u00FF\u00D8\u00FF",
            "a picture",
            "{\\rtf",
            "a rich-text document",
            "\u00D0\u00CF\u0011\u00E0",
            "an Office document",
            "Rar!",
            "a RAR archive",
            "7z\u00BC\u00AF",
            "a 7z archive");
    private static final List<String> OTHER_LANGUAGES = List.of("kt", "cs", "rb", "swift", "php", "scala", "html");

    /** What was handed in is not source code. */
    public static final class NotSource extends Refusal {
        private final String finding;

        private NotSource(String finding, String wayOut) {
            super(finding + ". " + wayOut);
            this.finding = finding;
        }

        /** What it is instead, without the way out. */
        public String finding() {
            return finding;
        }
    }

    private SourceFiles() {}

    /** Reads no more than is needed to tell that a file is too large. */
    public static byte[] bytes(Path file) {
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder. Name the source file in it.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(largest(TextFiles.name(file)) + 1);
        } catch (IOException e) {
            throw new Refusal("Cannot read " + file + ": " + TextFiles.reason(e) + ". Check the path.", e);
        }
    }

    /** The most bytes that a file of this name may have. */
    public static int largest(String name) {
        return isNotebook(name) ? Notebook.LARGEST : Source.LARGEST;
    }

    public static boolean isNotebook(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ipynb");
    }

    /** A path without its extensions, and without the number that an LMS or a browser gives a second copy. */
    public static String originalStem(String path) {
        int dot = path.indexOf('.', path.lastIndexOf('/') + 1);
        return (dot < 0 ? path : path.substring(0, dot)).replaceFirst("(-\\d{1,3}| ?\\(\\d{1,3}\\))$", "");
    }

    public static Source read(Path file) {
        return decode(TextFiles.name(file), bytes(file), null);
    }

    /** Without a stated language, the file's name tells it, or else its content. */
    public static Source decode(String name, byte[] bytes, @Nullable LanguageId stated) {
        String start = new String(bytes, 0, Math.min(bytes.length, 8), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> magic : MAGIC.entrySet()) {
            if (start.startsWith(magic.getKey())) {
                throw new NotSource(name + " is " + magic.getValue(), handInTheCode());
            }
        }
        if (bytes.length > largest(name)) {
            throw new NotSource(
                    name + " is over the limit of " + Notation.size(largest(name)) + " for a source file",
                    "Hand in the solution alone, without data.");
        }
        String text = TextFiles.decode(bytes);
        if (text.isBlank()) {
            throw new NotSource(name + " is empty", "Write the solution in it, and check that it was saved.");
        }
        if (isNotebook(name)) {
            return fromNotebook(name, Notebook.read(name, text));
        }
        if (isBinary(text)) {
            throw new NotSource(name + " is a binary file, not text", handInTheCode());
        }
        LanguageId language =
                stated != null ? stated : LanguageId.ofFileName(name).orElse(null);
        language = language != null ? language : guess(name, text);
        return new Source(name, language, PastedText.clean(text, language));
    }

    private static Source fromNotebook(String name, Notebook notebook) {
        LanguageId language = LanguageId.named(notebook.languageName())
                .orElseThrow(
                        () -> new NotSource(name + " is a notebook in " + notebook.languageName(), handInTheCode()));
        String title = "The code in " + name.substring(0, name.lastIndexOf('.'));
        Source code = decode(title, notebook.code().getBytes(UTF_8), language);
        return new Source(name, language, code.text());
    }

    /** The language that a source seems to be in, where that is not the one that it was sent as. */
    public static Optional<LanguageId> mistakenFor(Source source) {
        try {
            return Optional.of(guess("", source.text())).filter(seeming -> seeming != source.language());
        } catch (Refusal unclear) {
            return Optional.empty();
        }
    }

    private static String handInTheCode() {
        List<String> extensions =
                Stream.of(LanguageId.values()).map(LanguageId::extension).toList();
        return "Hand in the source code itself, as a " + Notation.listed(extensions, "or") + " file.";
    }

    /** Noise that was taken for UTF-16 has few controls, but many private characters. */
    private static boolean isBinary(String text) {
        int controls = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            controls +=
                    (next < ' ' && !Character.isWhitespace(next)) || Character.getType(next) == Character.PRIVATE_USE
                            ? 1
                            : 0;
        }
        return text.indexOf(0) >= 0 || controls > 2 + text.length() / 50;
    }

    private static LanguageId guess(String name, String text) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (OTHER_LANGUAGES.contains(extension)) {
            throw new Refusal(name + " is a ." + extension + " file, and the judge runs "
                    + Notation.listed(LanguageId.titles(any -> true), "and")
                    + ". If it is one of those, say which with --lang.");
        }
        Optional<LanguageId> fenced = text.lines()
                .map(PastedText::fenceTag)
                .filter(Objects::nonNull)
                .findFirst()
                .flatMap(LanguageId::named);
        if (fenced.isPresent()) {
            return fenced.get();
        }
        Set<String> words = Lexer.words(text, ANY_SYNTAX);
        List<LanguageId> fitting = Stream.of(LanguageId.values())
                .filter(language -> language.provider().resembles(text, words))
                .toList();
        // Java is told by a few common words, and the others by their form.
        fitting = fitting.stream().anyMatch(language -> !language.is(LanguageDescriptor.Trait.BASIC))
                ? fitting.stream()
                        .filter(language -> language != LanguageId.JAVA)
                        .toList()
                : fitting;
        if (fitting.size() != 1) {
            throw new Refusal("Cannot tell which language " + name + " is in. Say so with "
                    + Notation.listed(
                            LanguageId.codes().stream()
                                    .map(code -> "--lang " + code)
                                    .toList(),
                            "or") + ".");
        }
        return fitting.get(0);
    }
}
