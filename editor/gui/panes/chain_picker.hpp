#pragma once

#include "runner/host/catalogue.hpp"
#include "runner/host/chain_text.hpp"

#include <QDialog>
#include <QLabel>
#include <QVBoxLayout>

namespace colisa {

/// Builds a chain from lists of detectors, with a field for each parameter.
class ChainPicker : public QDialog {
    Q_OBJECT

public:
    ChainPicker(const std::string& chain, Catalogue catalogue, QWidget* parent);

    std::string chain() const { return chainText(m_links); }

private:
    void showLinks();
    QWidget* makeRow(std::size_t index);
    void check();

    Catalogue m_catalogue;
    std::vector<LinkText> m_links;
    QVBoxLayout* m_rows;
    QLabel* m_result;
    QPushButton* m_accept;
};

} // namespace colisa
