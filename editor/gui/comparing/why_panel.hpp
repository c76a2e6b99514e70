#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"

#include <QComboBox>
#include <QListWidget>

namespace colisa {

/// Steps through how each link decides the two selected shapes.
class WhyPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit WhyPanel(Workspace& workspace);

protected:
    void refresh(unsigned changed) override;
    void wentOutOfView() override;

private:
    struct Entry {
        Message title;
        Step step;
        std::string chain{};
    };

    static std::vector<Entry> explain(const Scene& scene, Slot a, Slot b,
                                      const std::vector<std::string>& chains,
                                      const Catalogue& catalogue, Progress& progress);
    std::vector<std::string> chosenChains() const;
    void showEntries(std::vector<Entry> entries, const QString& otherwise);
    void showStep(bool zoom);

    QComboBox* m_choice = new QComboBox;
    QListWidget* m_steps = named("steps", new QListWidget);
    QLabel* m_text = named("why", plainLabel());
    std::vector<Entry> m_entries;
    int m_lastStep = 0;
    Job m_explaining;
};

} // namespace colisa
