package judge.engine.language;

import java.util.stream.Stream;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

class CLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.C;
    }

    @Override
    String solution(String comment) {
        return "bool firstWillWin(int n) { // " + comment + "\n    return n % 3 != 0;\n}\n";
    }

    @Override
    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return super.pastedCode();
    }
}
