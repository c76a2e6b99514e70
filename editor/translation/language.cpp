#include "translation/language.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace colisa {
namespace {

/// resources/CMakeLists.txt gives all our strings one context.
class OwnTranslator : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* hint,
                      int count) const override {
        return QTranslator::translate("colisa", text, hint, count);
    }
};

} // namespace

QStringList languageCodes() {
    return {"en", "es"};
}

QString savedLanguage() {
    return QSettings("colisa", "colisa").value("view/language").toString();
}

void saveLanguage(const QString& code) {
    QSettings("colisa", "colisa").setValue("view/language", code);
}

QString currentLanguage() {
    const QStringList wishes =
        QStringList{qEnvironmentVariable("COLISA_LANGUAGE"), savedLanguage()} +
        QLocale::system().uiLanguages();
    for (const QString& wish : wishes) {
        if (QString code = wish.left(2).toLower();
            languageCodes().contains(code) && (wish.size() == 2 || !wish[2].isLetter())) {
            return code;
        }
    }
    return languageCodes().front();
}

QString summaryText(const std::string& summary) {
    const std::string words = summary.substr(0, summary.rfind(" (")); // a peer's version follows
    return QCoreApplication::translate("colisa", words.c_str()) +
           QString::fromStdString(summary.substr(words.size()));
}

Translation::Translation() {
    const QString code = currentLanguage();
    if (code == languageCodes().front()) {
        return;
    }
    const auto install = [&](std::unique_ptr<QTranslator> translator, const QString& file) {
        if (translator->load(file + code)) {
            QCoreApplication::installTranslator(translator.get());
            m_translators.push_back(std::move(translator));
        }
    };
    // The last is asked first, so Qt's own strings get Qt's words. Ours takes any context, since a
    // `tr` in a class that derives from one of Qt's has that class as its context.
    install(std::make_unique<OwnTranslator>(),
            QCoreApplication::applicationDirPath() + "/translations/colisa_");
    install(std::make_unique<QTranslator>(),
            QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_");
}

Translation::~Translation() = default;

} // namespace colisa
