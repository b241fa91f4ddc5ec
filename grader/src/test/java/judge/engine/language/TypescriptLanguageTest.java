package judge.engine.language;

import java.util.stream.Stream;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

class TypescriptLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.TYPESCRIPT;
    }

    @Override
    String solution(String comment) {
        return "function firstWillWin(n: number): boolean { // " + comment + "\n    return n % 3 !== 0;\n}\n";
    }

    @Override
    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return super.pastedCode();
    }
}
