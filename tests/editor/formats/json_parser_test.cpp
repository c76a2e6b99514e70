#include "formats/json_parser.hpp"
#include "helpers/check.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <random>

using namespace colisa;

class JsonParserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithAnotherParserOnDamagedText() {
        const std::string whole =
            R"({"a": [0, -0.5, 1e-400, 12.5E+3, true, false, null], "bé": {"ñ\n": "😀 \"q\" \\ \/", "": [[], {}]}})";
        const std::string spare = "{}[]\",:\\/-+.eEu019dtn \n\xC3\xFF";
        std::mt19937 random(1);
        int accepted = 0;
        for (int turn = 0; turn < 30000; ++turn) {
            std::string text = whole;
            for (int slip = turn % 3; slip > 0; --slip) {
                text.replace(random() % text.size(), random() % 2, random() % 2,
                             spare[random() % spare.size()]);
            }
            text.resize(turn % 50 == 1 ? random() % text.size() : text.size());

            std::string ours;
            const QString error = test::errorOf([&] { ours = JsonParser().parse(text).toJson(); });
            const auto theirs = nlohmann::json::parse(text, nullptr, false);
            QVERIFY2(ours.empty() == theirs.is_discarded() || error.contains("given twice"),
                     text.c_str());
            QVERIFY2(ours.empty() || nlohmann::json::parse(ours) == theirs, text.c_str());
            accepted += ours.empty() ? 0 : 1;
        }
        QVERIFY(accepted > 12000 && accepted < 24000);
    }

    void readsNumbersAtTheEndsOfTheRange() {
        QVERIFY(JsonParser().parse("5e-324").number == 5e-324);
        QVERIFY(JsonParser().parse("0." + std::string(400, '0') + "1").number == 0);
        QVERIFY(std::signbit(JsonParser().parse("-0").number));
        QVERIFY(std::signbit(JsonParser().parse("-1e-99999999999999999999").number));
        QVERIFY(JsonParser().parse("0e999").number == 0);
        VERIFY_CONTAINS(test::errorOf([] { JsonParser().parse("-1e99999999999999999999"); }),
                        "not finite");
        VERIFY_CONTAINS(
            test::errorOf([] { JsonParser().parse("1" + std::string(400, '0') + "e-2"); }),
            "not finite");
    }
};

COLISA_TEST(JsonParserTest)
#include "json_parser_test.moc"
