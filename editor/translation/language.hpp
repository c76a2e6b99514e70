// The language that people are spoken to in. Output for programs is always the same.
#pragma once

#include <QStringList>

#include <memory>

class QTranslator;

namespace colisa {

/// As "en", which is first.
QStringList languageCodes();

/// The window's switch, which commands follow too. Empty for the system's language.
QString savedLanguage();
void saveLanguage(const QString& code);

/// By COLISA_LANGUAGE; or else the switch; or else the system.
QString currentLanguage();

/// A detector's or a parameter's summary, translated if it is one of ours.
QString summaryText(const std::string& summary);

/// Speaks the current language for as long as it lasts. It needs the application object.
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
