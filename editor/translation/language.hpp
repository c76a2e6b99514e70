// The language of the user interface. Output meant for programs is never translated.
#pragma once

#include <QStringList>
#include <QTranslator>

#include <memory>

namespace colisa {

/// The codes of the languages that colisa has. The first is "en".
QStringList languageCodes();

/// The language chosen in the window, which commands use too. Empty means the system's language.
QString savedLanguage();
void saveLanguage(const QString& code);

/// The first that colisa has of COLISA_LANGUAGE, the saved language, and the system's languages.
QString currentLanguage();

/// A detector's or a parameter's summary, translated if it is one of ours.
QString summaryText(const std::string& summary);

/// Installs the current language's translations while it exists. It needs the application object.
class Translation {
public:
    Translation();
    ~Translation();
    Translation(const Translation&) = delete;
    Translation& operator=(const Translation&) = delete;

private:
    std::vector<std::unique_ptr<QTranslator>> m_translators;
};

} // namespace colisa
