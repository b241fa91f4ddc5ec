package judge.language;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Source;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;

/** Turns the bytes that someone handed in into a source, or says what they are instead. */
public final class SourceFiles {
    public static final int LARGEST = 256 << 10;

    private static final String HAND_IN = " Hand in the source code itself, as a .java, .py or .cpp file.";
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
    private static final List<String> OTHER_LANGUAGES =
            List.of("js", "ts", "go", "rs", "kt", "cs", "rb", "swift", "php", "scala", "c", "ipynb", "html");

    private SourceFiles() {}

    /** Reads no more than is needed to tell that a file is too large. */
    public static byte[] bytes(Path file) {
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder. Name the source file in it.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(LARGEST + 1);
        } catch (IOException e) {
            throw new Refusal("Cannot read " + file + ": " + TextFiles.reason(e) + ". Check the path.", e);
        }
    }

    public static Source read(Path file) {
        return decode(TextFiles.name(file), bytes(file), null);
    }

    /** Without a stated language, the file's name tells it, or else its content. */
    public static Source decode(String name, byte[] bytes, @Nullable LanguageId stated) {
        String start = new String(bytes, 0, Math.min(bytes.length, 8), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> magic : MAGIC.entrySet()) {
            if (start.startsWith(magic.getKey())) {
                throw new Refusal(name + " is " + magic.getValue() + "." + HAND_IN);
            }
        }
        if (bytes.length > LARGEST) {
            throw new Refusal(name + " is over the limit of " + Notation.size(LARGEST)
                    + " for a source file. Hand in the solution alone, without data.");
        }
        String text = TextFiles.decode(bytes);
        if (text.isBlank()) {
            throw new Refusal(name + " is empty. Write the solution in it, and check that it was saved.");
        }
        if (isBinary(text)) {
            throw new Refusal(name + " is a binary file, not text." + HAND_IN);
        }
        LanguageId language =
                stated != null ? stated : LanguageId.ofFileName(name).orElse(null);
        language = language != null ? language : guess(name, text);
        return new Source(name, language, PastedText.clean(text, language));
    }

    /** The language that a source seems to be in, where that is not the one that it was sent as. */
    public static Optional<LanguageId> mistakenFor(Source source) {
        try {
            return Optional.of(guess("", source.text())).filter(seeming -> seeming != source.language());
        } catch (Refusal unclear) {
            return Optional.empty();
        }
    }

    private static boolean isBinary(String text) {
        int controls = 0;
        for (int i = 0; i < text.length(); i++) {
            controls += text.charAt(i) < ' ' && !Character.isWhitespace(text.charAt(i)) ? 1 : 0;
        }
        return text.indexOf(0) >= 0 || controls > 2 + text.length() / 50;
    }

    private static LanguageId guess(String name, String text) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (OTHER_LANGUAGES.contains(extension)) {
            throw new Refusal(name + " is a ." + extension
                    + " file, and the judge runs Java, Python and C++. If it is one of those, say which with --lang.");
        }
        Optional<LanguageId> fenced = text.lines()
                .map(PastedText::fenceTag)
                .filter(Objects::nonNull)
                .findFirst()
                .flatMap(LanguageId::named);
        if (fenced.isPresent()) {
            return fenced.get();
        }
        Set<String> python = Lexer.words(new Source(name, LanguageId.PYTHON, text));
        Set<String> braces = Lexer.words(new Source(name, LanguageId.CPP, text));
        List<LanguageId> fitting = new ArrayList<>();
        if (python.contains("def") && braces.contains("def")) {
            fitting.add(LanguageId.PYTHON);
        }
        if (text.contains("public:") || text.contains("#include") || text.contains("vector<")) {
            fitting.add(LanguageId.CPP);
        }
        if (braces.contains("boolean")
                || braces.contains("String")
                || text.contains("int[] ")
                || text.contains("public int ")) {
            fitting.add(LanguageId.JAVA);
        }
        if (fitting.size() != 1) {
            throw new Refusal("Cannot tell which language " + name
                    + " is in. Say so with --lang java, --lang python or --lang cpp.");
        }
        return fitting.get(0);
    }
}
