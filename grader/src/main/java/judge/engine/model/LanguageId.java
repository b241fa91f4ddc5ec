package judge.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The languages that a submission can be written in. */
public enum LanguageId implements Coded {
    JAVA,
    PYTHON,
    CPP,
    C,
    JAVASCRIPT,
    TYPESCRIPT,
    GO,
    RUST;

    @SuppressWarnings("ImmutableEnumChecker") // A provider has no state.
    private final LanguageDescriptor.Provider provider;

    /** The provider is found by its name, since {@code ServiceLoader} would add 20 ms to every start. */
    LanguageId() {
        String name = "judge.engine.language." + code() + "." + name().charAt(0) + code().substring(1) + "Provider";
        try {
            provider = Class.forName(name)
                    .asSubclass(LanguageDescriptor.Provider.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new JudgeFault("The judge was built without " + name, e);
        }
    }

    public LanguageDescriptor.Provider provider() {
        return provider;
    }

    public LanguageDescriptor descriptor() {
        return provider.descriptor();
    }

    public boolean is(LanguageDescriptor.Trait trait) {
        return descriptor().is(trait);
    }

    /** Those that every set-up is expected to have. */
    public static List<LanguageId> basic() {
        return Stream.of(values())
                .filter(language -> language.is(LanguageDescriptor.Trait.BASIC))
                .toList();
    }

    public static List<String> codes() {
        List<String> codes = new ArrayList<>();
        for (LanguageId language : values()) {
            codes.add(language.code());
        }
        return codes;
    }

    public static List<String> titles(Predicate<LanguageId> wanted) {
        return Stream.of(values()).filter(wanted).map(LanguageId::title).toList();
    }

    /** The language with this name or file extension. */
    public static Optional<LanguageId> named(String name) {
        for (LanguageId language : values()) {
            if (language.descriptor().spellings().contains(name.toLowerCase(Locale.ROOT))) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** Looks past extensions that editors and mail programs add, as in {@code Solution.java.txt}. */
    public static Optional<LanguageId> ofFileName(String fileName) {
        String[] parts = fileName.split("\\.", -1);
        for (int i = parts.length - 1; i > 0; i--) {
            Optional<LanguageId> language = named(parts[i].strip());
            // Further in, a letter or two is more likely an initial, as in ann.c.lee.hw1.txt.
            if (language.isPresent() && (i >= parts.length - 2 || language.get().is(LanguageDescriptor.Trait.BASIC))) {
                return language;
            }
        }
        return Optional.empty();
    }

    /** An LMS may have added ".txt". */
    public static boolean isHeader(String fileName) {
        return fileName.matches("(?is).*\\.(h|hh|hpp)(\\.txt)?");
    }

    @Override
    public String code() {
        return Coded.super.code();
    }

    public Syntax syntax() {
        return descriptor().syntax();
    }

    public Vocabulary vocabulary() {
        return descriptor().vocabulary();
    }

    public String title() {
        return descriptor().title();
    }

    /** The usual one, with its dot. */
    public String extension() {
        return starterFile().substring(starterFile().lastIndexOf('.'));
    }

    public String starterFile() {
        return descriptor().starterFile();
    }
}
