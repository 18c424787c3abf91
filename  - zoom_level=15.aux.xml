<PAMDataset>
  <PAMRasterBand band="1">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">57</MDI>
      <MDI key="STATISTICS_MAXIMUM">255</MDI>
      <MDI key="STATISTICS_MEAN">174.40318399549</MDI>
      <MDI key="STATISTICS_STDDEV">58.75774388637</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">91.3</MDI>
    </Metadata>
  </PAMRasterBand>
  <PAMRasterBand band="2">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">47</MDI>
      <MDI key="STATISTICS_MAXIMUM">255</MDI>
      <MDI key="STATISTICS_MEAN">166.71118624965</MDI>
      <MDI key="STATISTICS_STDDEV">63.53901046758</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">91.3</MDI>
    </Metadata>
  </PAMRasterBand>
  <PAMRasterBand band="3">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">11</MDI>
      <MDI key="STATISTICS_MAXIMUM">255</MDI>
      <MDI key="STATISTICS_MEAN">143.29639335024</MDI>
      <MDI key="STATISTICS_STDDEV">79.268144966171</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">91.3</MDI>
    </Metadata>
  </PAMRasterBand>
</PAMDataset>
